import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.command_risk import risk_of_command
from tests.threads import only, verdict_of

RISKS = {
    "none": [
        "{{kubectl_karmada}} get works -A -o yaml | grep -c delete",
        "sudo journalctl -u kubelet --no-pager -n 100 2>&1",
        "kubectl --kubeconfig a -n delete describe pod b",
        "kubectl delete namespace shop --dry-run=server",
        "sysctl fs.inotify",
    ],
    "change": [
        "sudo sysctl fs.inotify.max_user_instances=512",
        "kubectl get pods > pods.txt",
        "kubectl delete pod api-0",
        "kubectl label node get a=b",
        "ctr images pull a",
        "an-unknown-program",
    ],
    "loss": [
        "kubectl get ns; sudo kubeadm reset -f",
        "{{karmadactl}} unjoin {{member}} --force",
        "kubectl -n shop delete pvc data",
        """kubectl patch work a --type=merge -p '{"metadata":{"finalizers":null}}'""",
        "echo $(sudo rm -rf /var/lib/etcd)",
    ],
}
PACK = """
patterns:
  - id: leftover
    title: Something is left over
    category: config
    match: ['leftover (?P<path>/\\S*)', 'leftover image (?P<image>\\S+)', 'leftover namespace (?P<name>\\S+)']
    cause: It is left over.
    fix:
      - {text: Move it., command: 'sudo mv {{path}} {{path}}.old'}
      - {text: Pull it., command: 'docker pull {{image}}'}
      - {text: Delete it., command: 'kubectl delete namespace {{name}}', warning: All in it is lost.}
"""


@pytest.mark.parametrize(("command", "risk"), [(each, risk) for risk, commands in RISKS.items() for each in commands])
def test_a_command_is_as_risky_as_its_worst_part(command, risk):
    assert risk_of_command(command) == risk


@given(st.text(" ;|&$()'\"-=<>{}abc\n", max_size=30), st.sampled_from(RISKS["loss"][:3]))
def test_nothing_that_follows_a_destructive_command_makes_it_harmless(more, command):
    assert risk_of_command(f"{command}; {more}") == "loss"


@pytest.mark.parametrize(
    ("leftover", "is_used"),
    [
        ("/srv/shop/cache", True),
        ("/etc", False),
        ("/etc/kubernetes", False),
        ("//var/./lib/etcd/", False),
        ("/usr/local/bin/kubectl", False),
        ("image registry.k8s.io/pause:3.9", True),
        ("image stranger.example/miner:1", False),
        ("image registry.k8s.io.stranger.example/a", False),
        ("namespace shop", True),
        ("namespace kube-system", False),
        ("namespace all", False),
    ],
)
def test_a_value_from_the_thread_cannot_aim_a_command_at_the_system_or_a_stranger(leftover, is_used):
    verdict = verdict_of(f"Error: leftover {leftover}", knowledge=only(PACK), summoned=True)
    assert any(leftover.split()[-1] in step.command for step in verdict.findings[0].fix) is is_used
