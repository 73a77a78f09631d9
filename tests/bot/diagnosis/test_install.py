import pytest

from bot.diagnosis.case import Case
from knowledge.loader import load_knowledge
from tests.threads import KARMADA, thread_of, verdict_of

LOCAL = "kubectl --kubeconfig ~/.kube/karmada.config --context"


@pytest.mark.parametrize(
    ("text", "value", "command"),
    [
        ("karmadactl init --namespace fleet", "logs:karmada-etcd", "kubectl logs statefulset/etcd -n fleet --tail=100"),
        ("karmadactl init --karmada-data /d", "kubectl_karmada", "kubectl --kubeconfig /d/karmada-apiserver.config"),
        (
            "helm install prod ./charts/karmada -n a",
            "logs:karmada-webhook",
            "kubectl logs deployment/prod-webhook -n a --tail=100",
        ),
        ('planner.go:1] x karmada="test/demo"', "workload:karmada-etcd", "statefulset/demo-karmada-etcd"),
        ("hack/local-up-karmada.sh", "kubectl_host", f"{LOCAL} karmada-host"),
        ("hack/local-up-karmada.sh", "kubectl_karmada", f"{LOCAL} karmada-apiserver"),
        ("kubectl get rb --kubeconfig ~/karmada.conf", "kubectl_karmada", "kubectl --kubeconfig ~/karmada.conf"),
        ("kubectl get rb --kubeconfig $(karmada)", "kubectl_karmada", "kubectl --kubeconfig <karmada-kubeconfig>"),
        ("kubectl karmada join a", "karmadactl", "kubectl karmada"),
        (
            "k karmada-scheduler-0 0/1 CrashLoopBackOff 3 1m",
            "logs",
            "kubectl logs karmada-scheduler-0 -n k --previous --tail=100",
        ),
        ("binary install", "logs:karmada-webhook", "sudo journalctl -u karmada-webhook --no-pager -n 100"),
        ("On k3s", "logs:kubelet", "sudo journalctl -u k3s --no-pager -n 100"),
        ("the hard way", "logs:kube-apiserver", "sudo journalctl -u kube-apiserver --no-pager -n 100"),
    ],
)
def test_commands_fit_the_install(text, value, command):
    case = Case(thread_of(text, repo=KARMADA), load_knowledge())
    assert case.install.value(value, case.evidence.facts) == command


def test_a_pod_that_never_started_is_not_asked_for_its_log():
    commands = [
        request.command or "" for request in verdict_of("Help, it fails:\nshop web-0 0/1 Pending 0 4m").requests
    ]
    assert "kubectl describe pod web-0 -n shop" in commands
    assert not any(" logs " in command for command in commands)


def test_which_command_is_answered_with_the_command():
    verdict = verdict_of("It fails", ("maintainer", "Post the karmada-agent log."), "How do I get that?", repo=KARMADA)
    assert [request.id for request in verdict.requests] == ["logs:karmada-agent"]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            "Is Kubernetes 1.30 supported? Karmada version: v1.16.2",
            "v1.16 is tested with Kubernetes 1.25 to 1.34, which includes 1.30",
        ),
        ("Does Karmada v1.16.2 work with k8s v1.20.3?", "1.20 is untested there"),
        ("Is Kubernetes 1.30 supported? Karmada version: v1.10.1", "Karmada v1.11 is tested with"),
        ("Is Kubernetes 1.30 supported? Karmada version: v9.1.0", "no record of what Karmada v9.1.0"),
        ("请问 karmada v1.16.2 支持 k8s 1.30 吗", "包括 1.30"),
    ],
)
def test_compatibility_questions_are_answered(text, says):
    verdict = verdict_of(text, repo=KARMADA)
    assert (verdict.outcome, verdict.requests) == ("ask", ())
    assert says in verdict.answers[0]


def test_what_systemd_says_of_a_unit_does_not_stand_in_for_its_log():
    status = "$ systemctl status kubelet\nProcess: 254 ExecStart=/usr/bin/kubelet (code=exited, status=1/FAILURE)"
    assert verdict_of(status, title="kubelet does not start").requests[0].id == "logs:kubelet"
