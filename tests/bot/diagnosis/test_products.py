import re

import pytest

from knowledge.errors import KnowledgeError
from knowledge.loader import load_knowledge
from scripts.generate_docs import DOCS
from tests.threads import KARMADA, evidence_of, verdict_of

SHOP, SHOP_PREFIX = re.findall(r"```yaml\n(.*?)```", (DOCS / "products.md").read_text("utf-8"), re.DOTALL)
ARGO, ISTIO, VELERO = "argoproj/argo-cd", "istio/istio", "vmware-tanzu/velero"


def commands(*messages, **about):
    return [request.command for request in verdict_of(*messages, summoned=True, **about).requests]


def shop_with(keys):
    return load_knowledge(texts={"shop.yaml": SHOP.replace("    namespace: shop-system\n", keys)})


@pytest.mark.parametrize(
    ("repo", "title", "log", "version"),
    [
        (ARGO, "application controller hangs", "statefulset/argocd-application-controller -n argocd", "argocd version"),
        ("fluxcd/flux2", "helm-controller hangs", "deployment/helm-controller -n flux-system", "flux version"),
        (
            "volcano-sh/volcano",
            "调度器卡住",
            "deployment/volcano-scheduler -n volcano-system",
            "volcano-system -o wide",
        ),
        ("kubeedge/kubeedge", "edgecore hangs", "journalctl -u edgecore", "edgecore --version"),
        (ISTIO, "ztunnel pod hangs", "daemonset/ztunnel -n istio-system", "istioctl version"),
        (ISTIO, "503 from the sidecar", "<pod> -n <namespace> -c istio-proxy", "istioctl version"),
        ("kubernetes-sigs/cluster-api", "KCP hangs", "-n capi-kubeadm-control-plane-system", "clusterctl version"),
        (VELERO, "node-agent pod fails in a backup", "daemonset/node-agent -n velero", "velero version"),
    ],
)
def test_a_products_thread_is_asked_for_its_version_and_its_components_log(repo, title, log, version):
    asked = " | ".join(filter(None, commands("It fails, also with Karmada.", title=title, repo=repo)))
    assert log in asked and version in asked
    assert "karmadactl" not in asked and "kubectl version" not in asked


@pytest.mark.parametrize(
    ("repo", "title", "text", "product"),
    [
        (KARMADA, "Argo CD shows Progressing", "argocd version", "karmada"),
        ("", "Argo CD shows Progressing", "The Deployment is propagated by Karmada.", "karmada"),
        ("", "", "My Velero backup hangs.", "velero"),
        ("", "", "$ istioctl install\nError: timeout", "istio"),
        ("", "The node is NotReady", "We also run Istio.", "kubernetes"),
        ("", "The cluster api server is down", "It fails.", "kubernetes"),
        ("acme/platform", "[Flux] nothing is applied", "It fails.", "flux"),
        ("cert-manager/cert-manager", "Webhook fails under Argo CD", "It fails.", "kubernetes"),
        ("kubernetes/kubernetes", "Istio pods are evicted", "It fails.", "kubernetes"),
    ],
)
def test_a_product_must_be_the_subject(repo, title, text, product):
    assert evidence_of(text, title=title, repo=repo).facts["product"] == product


@pytest.mark.parametrize(
    ("repo", "messages", "version"),
    [
        (ARGO, ["argocd: v2.9.3+6eba5be\nargocd-server: v2.8.1+aa"], "v2.8.1"),
        (ARGO, ["**Version**\n\n```shell\nv2.0.2+9a7b0bc\n```"], "v2.0.2"),
        (ARGO, ["It fails.", ("bot", "Which version?"), "3.1.0"], "v3.1.0"),
        (ISTIO, ["$ istioctl version\nclient version: 1.22.0\ncontrol plane version: 1.21.3"], "v1.21.3"),
        (VELERO, ["Client:\n\tVersion: v1.13.0\n\tGit commit: abc\nServer:\n\tVersion: v1.12.1"], "v1.12.1"),
        (
            VELERO,
            ["- Velero version (use `velero version`):\n- Kubernetes version (use `kubectl version`): 1.28"],
            None,
        ),
        ("kubeedge/kubeedge", ["edge-1 Ready agent,edge 3d v1.26.7-kubeedge-v1.15.1"], "v1.15.1"),
    ],
)
def test_the_version_is_read_and_not_asked_for_again(repo, messages, version):
    verdict = verdict_of(*messages, title="It fails", repo=repo, summoned=True)
    assert verdict.facts.get(f"{verdict.facts['product']}_version") == version
    assert ("product-version" in [request.id for request in verdict.requests]) == (version is None)


@pytest.mark.parametrize(
    ("text", "namespace"),
    [
        ("We installed Argo CD in the gitops namespace.", "gitops"),
        ("The chart is installed in the shop namespace.", "argocd"),
        ("gitops argocd-server-6f7d8c9b5d-x2x4z 1/1 Running 0 4m", "gitops"),
    ],
)
def test_the_products_namespace_is_not_the_workloads(text, namespace):
    asked = commands(text, title="repo-server hangs", repo=ARGO)
    assert f"kubectl logs deployment/argocd-repo-server -n {namespace} --tail=100" in asked


def test_a_products_own_symptom_comes_before_the_general_one():
    assert "podgroups" in commands("Help, it fails:\nml job-0 0/1 Pending 0 4m", repo="volcano-sh/volcano")[0]


def test_a_blank_template_names_no_component():
    blank = "It fails.\n- KubeEdge version(e.g. `cloudcore --version` and `edgecore --version`):\n- OS: Ubuntu 20.04"
    assert "component" not in evidence_of(blank, repo="kubeedge/kubeedge").facts


def test_which_command_for_the_version_is_the_products():
    assert commands("It fails", ("maintainer", "Which version?"), "How do I get that?", repo=ISTIO) == [
        "istioctl version"
    ]


@pytest.mark.parametrize(("repo", "fires"), [("", True), (ISTIO, True), (KARMADA, False)])
def test_a_pattern_for_plain_kubernetes_fires_in_a_products_thread(repo, fires):
    pack = """patterns: [{id: jam, title: Jam, category: config, match: [widget jammed], cause: Dust.,
        fix: [text: Clean.], needs: [fact: {product: ^kubernetes$}]}]"""
    verdict = verdict_of("Error: widget jammed", repo=repo, knowledge=load_knowledge(texts={"a": pack}), summoned=True)
    assert (verdict.outcome == "diagnose") == fires


def test_another_products_helm_install_is_not_karmadas():
    facts = evidence_of("helm install istiod istio/istiod", repo=ISTIO).facts
    assert (facts["istio_install"], facts.get("install")) == ("helm", None)


@pytest.mark.parametrize(("release", "workload"), [("blue", "blue-api"), ("$(id)", "shop-api")])
def test_an_option_takes_only_a_plain_word_from_the_thread(release, workload):
    asked = commands(
        f"helm install {release} acme/shop", title="shop-api hangs", repo="acme/shop", knowledge=shop_with(SHOP_PREFIX)
    )
    assert f"kubectl logs deployment/{workload} -n <namespace> --tail=100" in asked


def test_values_that_refer_to_each_other_leave_a_gap():
    knowledge = shop_with("    namespace: '{{a}}'\n    values: {a: '{{b}}', b: '{{a}}'}\n")
    assert "-n <namespace>" in commands("It fails.", title="shop-api hangs", repo="acme/shop", knowledge=knowledge)[0]


def test_a_replaced_component_keeps_its_layout():
    knowledge = load_knowledge(texts={"a": "components: [{id: karmada-etcd, runs: karmada, names: datastore}]"})
    asked = commands("It fails.", title="The datastore hangs", repo=KARMADA, knowledge=knowledge)
    assert "kubectl logs statefulset/etcd -n karmada-system --tail=100" in asked


@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("runs: shop", "runs: shopp", "`shopp` is no value of `runs`"),
        ("statefulset/shop-indexer", "shop-indexer", "a `workload` starts with"),
        ("shop-server: {{version}}", "shop-server", "has one {{version}}"),
        ("'^acme/'", "'.*'", "would claim every thread"),
        ("'^acme/'", "'(acme'", "bad expression"),
        ("shop-system", "'{{nowhere}}'", "nothing gives a value"),
        ("namespace: shop-system", "ask: [nothing]", "no such request"),
        ("shop-system", "[{value: a, when: [pattern: topic-pods]}]", "cannot test a `pattern`"),
    ],
)
def test_a_faulty_product_is_refused_with_the_reason(right, wrong, reason):
    with pytest.raises(KnowledgeError, match=re.escape(reason)):
        load_knowledge(texts={"shop.yaml": SHOP.replace(right, wrong)})
