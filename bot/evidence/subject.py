"""Which namespace and objects the thread is about, and which pasted lines are about others."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.evidence.lines import Line
from knowledge.expressions import expression
from knowledge.observations import Observations, Signal
from knowledge.schema import Product

_NAME = r"[`'\"]?(?P<name>[a-z][a-z0-9-]{0,62})[`'\"]?"
_STATED = [
    re.compile(source, re.ASCII)
    for source in (
        rf"\b(?i:in|into|under|to|uses?|using) (?:the |our |my |a )?{_NAME} (?:namespace|ns)\b",
        rf"\b(?i:namespace|ns)(?: is| was)?(?: actually| called| named)?[:=]? {_NAME}(?=$|[,.;)!]| (?:not|and|but)\b)",
        rf"\bin (?:the )?(?:namespace|ns) {_NAME}",
        rf"\b(?:namespace|ns) (?=`){_NAME}",
        rf"(?:命名空间|名字空间|namespace|ns) ?(?:是|为|叫|用的是) ?{_NAME}",
        rf"(?<![\w-]){_NAME} ?(?:这个)?命名空间",
    )
]
# Words that stand where a name would.
_NO_NAME = re.compile(
    r"the|an?|this|that|its|my|our|your|each|every|any|all|no|one|same|other|another|different|new|own|right|wrong"
    r"|correct|custom|separate|specific|target|single|dedicated|execution|empty|stuck|fine|there|gone|missing|is|was"
    r"|not|too|\w+(?:ing|ed)(?<!staging)(?<!monitoring)(?<!logging)(?<!testing)(?<!billing)(?<!shared)"
)
_MISSING = re.compile(r'namespaces "(?P<name>[a-z0-9-]+)" not found')
_EMPTY_NAMESPACE = re.compile(r"No resources found in \S+ namespace")
_NO_SUCH_POD = re.compile(r'Error from server \(NotFound\): pods "')
# Beside that error, a place that is written as a name can only be a namespace.
_PLACE = re.compile(
    r"\b(?:in|into|to|under) (?:`([a-z][a-z0-9-]*)`|([a-z]+(?:-[a-z]+)+)(?![\w/-]))(?! ?(?:cluster|pod))"
)
_KARMADA_NOT_THERE = re.compile(r'"karmada-[a-z0-9-]+" not found|No resources found in karmada-system')
_ABOUT_THE_INSTALL = re.compile(r"(?i)\b(?:installed|instance|release|control plane)\b|安装|部署在|控制面")
_INSTALLED = (
    r"(?:{0}) ?(?:is |was )?(?:installed|runs|running|安装|部署在)|(?:installed|deployed|run) (?:{0}) (?:in|to)"
)
_SYSTEM = re.compile(r"kube-\w+|karmada-(?:system|cluster)")
_OBJECT = re.compile(
    r"""(?:[("=]|(?i:binding|work|policy|deployment|pod|resource|object):? |, )"""
    r"(?P<namespace>[a-z][a-z0-9-]*)/(?P<name>[a-z][a-z0-9.-]*)(?![\w/])"
    r'|\bnamespace="(?P<namespace2>[a-z0-9-]+)" name="(?P<name2>[a-z0-9.-]+)"'
    r"|^(?P<namespace3>karmada-es-[a-z0-9-]+) (?P<name3>[a-z0-9.-]+) "
    r"|^(?:(?P<namespace4>[a-z][a-z0-9-]*) )?\d\w*(?: \(x\d+ over \w+\))? (?:Warning|Normal) \w+ "
    r"(?!node/)[a-z]+/(?P<name4>\S+)"
)
_KIND = r"(?i:deployment|statefulset|daemonset|job|service|pod|configmap|secret|cronjob|ingress|pvc)"
_IN_WORDS = re.compile(
    rf"\b{_KIND} (?:`([a-z0-9-]+)`|([a-z]+-[a-z0-9-]+)|([a-z]+) in )|\b(?:the|my|our) `?([a-z][a-z0-9-]+)`? {_KIND}\b"
    r"|(?<![\w-])([a-z][a-z-]+-\d)(?![\w.-])"
)
_API_VERSION = re.compile(r"v\d+(?:(?:alpha|beta)\d+)?")
_GENERATED = re.compile(r"-(?:[a-z]*\d[a-z0-9]{4,}|deployment|statefulset|daemonset|service|configmap|secret|job)\b")
_WORD = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)*")


@dataclass(frozen=True)
class Namespaces:
    workload: str = ""
    product: str = ""  # only where the reporter says that the product itself is elsewhere than usual
    stated: str = ""  # in the reporter's own words


def namespaces_of(lines: Sequence[Line], signals: Mapping[str, Sequence[Signal]], product: Product) -> Namespaces:
    """What the reporter says wins over what they typed, and the namespace of a log is not that of the workload."""
    missing = {found["name"] for line in lines if "not found" in line.text and (found := _MISSING.search(line.text))}
    lost = {line.message for line in lines if line.message and _NO_SUCH_POD.search(line.text)}
    said = [(name, line) for line in lines if line.prose and (name := _stated_in(line.text, line.message in lost))]
    stated, where = said[-1] if said else ("", None)
    if product.id == "karmada":
        not_there = any(_KARMADA_NOT_THERE.search(line.text) for line in lines) or "karmada-system" in missing
        of_the_install = "karmada" in stated or not_there or (where and _ABOUT_THE_INSTALL.search(where.text))
        is_products = of_the_install and not stated.startswith(("karmada-es-", "karmada-cluster"))
    else:  # products that deploy things are also said to install them, so the product must be what is installed
        is_products = where and expression(_INSTALLED.format(product.names)).search(where.text)
    typed = [each.fields.get("--namespace", "") for each in reversed(signals["command"])]
    named = [stated, *typed, *(each.fields["namespace"] for each in signals["object"])]
    named = [name for name in named if name and (name not in missing or not stated)]
    own = (name for name in named if not _SYSTEM.fullmatch(name) and not name.startswith("karmada-es-"))
    return Namespaces(next(own, next(iter(named), "")), stated if is_products else "", stated)


def about_other_objects(lines: Sequence[Line], seen: Observations) -> set[int]:
    """The positions of follow-up output that names only objects which the reporter has never brought up."""
    output = (at for at, line in enumerate(lines) if line.message and not line.prose and at not in seen.parts)
    named, signals = {at: objects for at in output if (objects := _objects_in(lines[at].text))}, seen.signals
    rows = (each for each in signals["pod"] if lines[each.line].message and each.fields.get("namespace"))
    elsewhere = {
        each.line: each.fields["namespace"] for each in rows if not _SYSTEM.fullmatch(each.fields["namespace"])
    }
    if not (named or elsewhere) or not (subjects := _subjects(lines, signals)):
        return set()
    commands = (lines[each.line] for each in signals["command"])
    told = [*(line for line in lines if not line.message or line.prose), *commands]
    words = {word for line in told for word in _WORD.findall(_GENERATED.sub("", line.text))}

    def is_known(names: Collection[str]) -> bool:
        """A claim such as `data-redis-0` belongs to the pod that it is named after."""
        return any(name in words or any(f"-{each}-" in f"-{name}-" for each in subjects) for name in names)

    # A pod beside the subject may be what the subject depends on, so only pods of other namespaces are foreign.
    pods = {each.line: _GENERATED.sub("", each.fields["pod"]) for each in signals["pod"]}
    own = {namespace for at, namespace in elsewhere.items() if is_known([pods[at]])}
    foreign_pods = {
        at for at, namespace in elsewhere.items() if own and namespace not in own and not _serves_all(namespace)
    }
    return foreign_pods | {at for at, names in named.items() if not is_known(names)}


def _serves_all(namespace: str) -> bool:
    return namespace.endswith("-system") or namespace.startswith(("ingress-", "cert-", "kube-"))


def _stated_in(text: str, pod_was_not_found: bool) -> str:
    if "namespace" not in text.lower() and "ns" not in text.split() and "空间" not in text:
        places = (found[1] or found[2] for found in _PLACE.finditer(text) if pod_was_not_found)
        return next((name for name in places if not _NO_NAME.fullmatch(name)), "")
    text = _EMPTY_NAMESPACE.sub("", text)  # kubectl's words, and not the reporter's
    names = (found["name"] for each in _STATED for found in each.finditer(text))
    return next((name for name in names if not _NO_NAME.fullmatch(name)), "")


def _objects_in(text: str) -> set[str]:
    """Their names, without what controllers append. The system's own objects concern every thread."""
    found = set()
    for match in _OBJECT.finditer(text):
        *_, namespace, name = ["", *filter(None, match.groups())]
        if _SYSTEM.fullmatch(namespace):
            return set()
        if not _API_VERSION.fullmatch(name) and namespace not in ("linux", "application", "text", "net", "library"):
            found.add(_GENERATED.sub("", name))
    return found


def _subjects(lines: Sequence[Line], signals: Mapping[str, Sequence[Signal]]) -> set[str]:
    """The workloads that the opening names, in a manifest, a table, a command, an error or the reporter's words."""
    parsed = (each for name in ("object", "row", "pod", "command") for each in signals[name])
    fields = (each.fields for each in parsed if not lines[each.line].message and "mode" not in each.fields)
    names = {each.get("name") or each.get("pod", "") for each in fields}
    for line in (line for line in lines if not line.message):
        names |= _objects_in(f"({line.text}")
        names |= {next(filter(None, found.groups())) for found in _IN_WORDS.finditer(line.text) if line.prose}
    workloads = (name for name in names if name and not name.startswith(("karmada-", "etcd", "kube-", "member")))
    return {_GENERATED.sub("", name) for name in workloads if not _NO_NAME.fullmatch(name)}
