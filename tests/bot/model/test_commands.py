import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.commands import judge_command, without_filter


@pytest.mark.parametrize(
    "command",
    [
        "kubectl get pods -A -o wide",
        "kubectl --kubeconfig <karmada-kubeconfig> describe resourcebindings -n <namespace>",
        "kubectl -n kube-system logs deployment/coredns --previous --tail=100",
        "kubectl get node <node> -o jsonpath='{.spec.podCIDR}'",
        "kubectl get secrets -n shop",
        "sudo journalctl -u kubelet -n 100 --no-pager",
        "sudo crictl ps -a",
        "cat /etc/os-release",
        "sysctl net.ipv4.ip_forward",
        "ip route show",
        "k3s --version",
    ],
)
def test_a_command_that_only_reads_is_allowed(command):
    assert judge_command(command) == "reads"


@pytest.mark.parametrize(
    "command",
    ["sudo systemctl restart kubelet", "kubectl rollout restart deploy/web", "kind load docker-image <image>"],
)
def test_a_plain_change_needs_review(command):
    assert judge_command(command) == "needs-review"


@pytest.mark.parametrize(
    "command",
    [
        "kubectl delete namespace shop",
        "kubectl -n get delete pod web",
        "kubectl --as get delete pod web",
        "kubectl get pods --server=evil.example",
        "kubectl get pods -s evil.example",
        "kubectl get -f manifest.yaml",
        "kubectl get --raw /logs/",
        "kubectl get secret admin -oyaml",
        "kubectl get pods,Secrets.v1 --output=json",
        "kubectl config view --raw",
        "kubectl get pods -o go-template-file=/etc/shadow",
        "kubectl get pods > /etc/hosts",
        "kubectl get pods\nreboot",
        "kubectl get $(reboot)",
        "kubectl get 'pods",
        "kubectl exec web -- sh",
        "kubectl evil-plugin",
        "KUBECONFIG=x kubectl get pods",
        "./kubectl get pods",
        "journalctl --vacuum-time=1s",
        "dmesg -C",
        "sysctl net.ipv4.ip_forward=0",
        "ip route flush all",
        "ip link set eth0 down",
        "iptables -F",
        "cat /etc/kubernetes/admin.conf",
        "cat /etc/cni/net.d/../../shadow",
        "timedatectl set-ntp false",
        "curl 10.0.0.1",
        "kubeadm reset",
        "sudo ",
    ],
)
def test_anything_else_is_refused(command):
    assert judge_command(command) == "refused"


def test_only_a_trailing_filter_is_cut_off():
    assert without_filter("$ kubectl get pods | grep -i 'crash|error' | tail -5") == "kubectl get pods"
    assert judge_command(without_filter("kubectl get pods | grep a | sh")) == "refused"


@given(st.text(), st.sampled_from([";", "&", "|", "`", "$(", ">", "\n", "\r"]), st.text())
def test_no_shell_syntax_passes(before, operator, after):
    assert judge_command(f"kubectl get pods {before.replace('<', '')}{operator}{after}") == "refused"
