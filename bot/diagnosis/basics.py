"""What a maintainer asks for when no pattern knows the failure: first about what the report names, then its gaps."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.diagnosis.case import Case
from bot.evidence.line_kinds import LOG_RECORD

_MAX_CHARACTERS = 20_000
_ABOUT_THE_SUBJECT = 2  # requests that come before the version, which leaves it a place in the first reply
_CONTROLLER_LOG = "logs:karmada-controller-manager"

# The kinds of object that a report may name, and what shows their state. The more specific come first.
_KARMADA_SUBJECTS = {
    r"override ?polic": ("karmada-override-yaml", "karmada-work", _CONTROLLER_LOG),
    r"interpreter|解释器": ("karmada-interpreter-yaml", _CONTROLLER_LOG, "karmada-binding"),
    r"resourceregistr": ("karmada-search-registry", "logs:karmada-search"),
    r"f(?:ederated)?hpa": ("karmada-fhpa-describe", _CONTROLLER_LOG),
    r"multiclusteringress|\bmci\b": ("karmada-mci-objects", "karmada-mci-log"),
    r"multiclusterservice|service(?:ex|im)port|\bmcs\b": ("karmada-mcs-objects", "karmada-mcs-endpointslices"),
    r"\b(?:un)?join|\b(?:un)?register|纳管|注册": ("karmada-member-describe", _CONTROLLER_LOG),
    r"\b(?:the|its|a|no) works?\b|\w (?-i:Works?)\b": ("karmada-work", _CONTROLLER_LOG, "karmada-binding"),
    r"propagat|binding|\b(?:rb|c?pp)\b|polic(?:y|ies)|deployment|statefulset|\bjobs?\b|replicas?\b|workload|failover"
    r"|分发|下发|副本": ("karmada-binding", _CONTROLLER_LOG, "karmada-policy-yaml"),
    r"member|cluster(?:'s)? (?:status|is)|成员集群|集群状态": ("karmada-member-describe", _CONTROLLER_LOG),
    r"install|\bhelm\b|\binit\b|-up-karmada|quick ?start|安装": ("karmada-pods", "karmada-install"),
}
_SUBJECTS = {
    r"\bpvcs?\b|persistentvolume|storageclass": ("describe-pvc",),
    r"\bhpa\b|horizontalpodautoscaler": ("describe-hpa",),
    r"\bingress\b": ("describe-ingress", "service-and-endpoints"),
    r"\bdns\b|nslookup|lookup|解析": ("pod-dns-lookup", "coredns-pods"),
    r"nodeport|clusterip|loadbalancer|\bsvc\b": ("service-and-endpoints",),
    r"systemd|systemctl": ("unit-journal",),
    r"\b(?:nodes?|workers?|masters?)\b|节点": ("logs:kubelet", "node-describe"),
}
# Projects that have their own way to collect what matters.
_PROJECT_REQUESTS = {
    "kind": ("kind-logs", "docker-info"),
    "minikube": ("minikube-logs",),
    "k3s": ("k3s-journal",),
    "microk8s": ("microk8s-inspect",),
    "kubeadm": ("kubeadm-verbose", "logs:kubelet"),
    "helm": ("helm-command-and-values",),
}
_KUBERNETES_ITSELF = re.compile(r"$|kubernetes$|website$|kubectl$|etcd$|.*hard-way")

# What a request shows, by the last word of its id. Any other request shows an object.
_SORTS = {
    "a log": ("log", "logs", "journal", "output", "verbose", "inspect", "bundle"),
    "the setup": ("version", "install", "config", "configuration", "flags", "values", "os", "info"),
    "the reporter's account": ("text", "happened", "steps"),
}
_MOST_OF_A_SORT = 2

_VERSION = r"v?\d+\.\d+"
_BLANK_OS_FIELD = re.compile(r"^[-*] \**OS\b(?:\**| ?\([^)\n]*\)){0,3}:\**\s*\n\s*(?:[-*#]|$)", re.MULTILINE)


def basic_requests(case: Case) -> list[str]:
    """Best first. Each request has a `when` and a `have` of its own, so some of these will not be made."""
    facts, product = case.evidence.facts, case.evidence.product
    component = facts.get("component") or case.evidence.components.named_in(case.thread.title)
    subject = list(
        dict.fromkeys([*[f"logs:{component}"] * bool(component or "pod" in facts), *_about_the_subject(case)])
    )
    opening = case.thread.messages[0].body[:_MAX_CHARACTERS]
    # A pattern that knows the symptom has already asked about the subject.
    first = 1 if any(not each.pattern.fallback for each in case.candidates) else _ABOUT_THE_SUBJECT
    return [
        "as-text",
        *subject[:first],
        "what-happened",
        *(["project-version"] * (not _gives_its_version(case)) if _is_a_project(case) else product.ask[:1]),
        *subject[first:],
        *product.ask[1:],
        *["host-os"] * bool(_BLANK_OS_FIELD.search(opening)),
        *["steps"] * (not _has_filled_in(case, "reproduc")),
        "kubernetes-version",
    ]


def varied(names: Sequence[str]) -> list[str]:
    """Reorders open requests so that a reply does not stake everything on one sort of evidence.

    The text of a screenshot comes second at the latest: it is there already, and often holds the error.
    """
    counts: Counter[str] = Counter()
    surplus = set()
    for name in names:
        counts[sort := _sort_of(name)] += 1
        if counts[sort] > _MOST_OF_A_SORT:
            surplus.add(name)
    return [*names[:1], *sorted(names[1:], key=lambda name: (name != "as-text", name in surplus))]


def _sort_of(name: str) -> str:
    word = name.partition(":")[0].rpartition("-")[2]
    return next((sort for sort, words in _SORTS.items() if word in words), "an object")


def product_essentials(case: Case) -> list[str]:
    """The named component's log and the product's version, for which patterns about plain Kubernetes do not ask."""
    product = case.evidence.product
    if product.id not in case.knowledge.products or not product.plain_kubernetes:
        return []
    component = case.knowledge.components.get(case.evidence.facts.get("component", ""))
    return [*([f"logs:{component.id}"] if component and component.runs == product.id else []), *product.ask[:1]]


def _about_the_subject(case: Case) -> Iterator[str]:
    facts = case.evidence.facts
    if facts["product"] == "karmada":
        yield from _named(case, _KARMADA_SUBJECTS)
        return
    if facts["product"] != "kubernetes" and (own := case.evidence.product.ask[1:]):
        yield from own
        return
    yield from _PROJECT_REQUESTS.get(facts.get("project", ""), ())
    if _is_a_project(case):
        if not any(LOG_RECORD.search(line.text, 0, 120) for line in case.evidence.lines if not line.prose):
            yield "project-logs"
        yield "resource-status"
    yield from _named(case, _SUBJECTS)


def _named(case: Case, subjects: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    """The title says best what a report is about."""
    prose = "\n".join(line.text for line in case.evidence.lines if line.prose)[:_MAX_CHARACTERS]
    for text in (case.thread.title, prose):
        for names, requests in subjects.items():
            if re.search(names, text, re.IGNORECASE | re.ASCII):
                return requests
    return ()


def _is_a_project(case: Case) -> bool:
    """Whether the repository is that of something which runs on Kubernetes, and of which no pack knows more."""
    project = case.evidence.facts.get("project", "")
    known = project in _PROJECT_REQUESTS or _KUBERNETES_ITSELF.match(project)
    return case.evidence.facts["product"] == "kubernetes" and not known


def _gives_its_version(case: Case) -> bool:
    name = re.escape(re.split(r"[^a-z]", case.evidence.facts["project"])[0])
    given = re.compile(
        rf"\b{name}[^\n]{{0,40}}?{_VERSION}|^\W*(?:chart |app )?version\W{{0,9}}{_VERSION}", re.IGNORECASE
    )
    return any(
        given.search(line.text, 0, 300) or ("version" in line.section and re.search(_VERSION, line.text[:300]))
        for line in case.evidence.lines
    )


def _has_filled_in(case: Case, heading: str) -> bool:
    """A heading of its own wording stays among the lines, and is no answer."""
    answers = [line for line in case.evidence.lines if heading in line.section and line.text.lower() != line.section]
    return len(answers) > 1
