import pytest

from bot.snapshot.kubectl_context import aimed
from bot.snapshot.model import Snapshot
from bot.verdict import Request, Verdict

SNAPSHOT = Snapshot("", host_flags=("--context", "my host"), karmada_flags=("--kubeconfig", "~/k.config"))
HOST, KARMADA = "kubectl --context 'my host'", "kubectl --kubeconfig ~/k.config"


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("kubectl get pods | kubectl apply -f -", f"{HOST} get pods | {HOST} apply -f -"),
        ("kubectl --kubeconfig ~/.kube/karmada.config --context karmada-host get pods", f"{HOST} get pods"),
        ("ca=$(kubectl --kubeconfig <karmada-kubeconfig> get crds)", f"ca=$({KARMADA} get crds)"),
        ("kubectl --kubeconfig ~/.kube/karmada.config --context karmada-apiserver get rb", f"{KARMADA} get rb"),
        ("kubectl --kubeconfig <member-kubeconfig> get nodes", None),
        ("kubectl --context <member-context> get nodes", None),
        ("kubectl get nodes --kubeconfig admin.conf", None),
        ("kubectl config get-contexts", None),
        ("kubectl karmada version", None),
    ],
)
def test_commands_reach_the_server_that_was_read(written, expected):
    verdict = Verdict("", "ask", "needs-evidence", requests=(Request("", "", "", written),))
    assert aimed(verdict, SNAPSHOT).requests[0].command == (expected or written)
