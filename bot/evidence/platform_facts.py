"""What the reporter runs: product, versions, install method and platform."""

import re
from collections.abc import Mapping, Sequence

from bot.evidence.line_kinds import PROMPT
from bot.evidence.lines import Line
from knowledge.expressions import expression
from knowledge.observations import Signal
from knowledge.schema import InstallMethod, Product
from knowledge.text_index import TextIndex
from knowledge.versions import numbers
from knowledge.vocabulary import KUBERNETES, VERSION_PLACEHOLDER, install_fact

_NUMBER = r"v?(?P<version>\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc|preview)[.\d]*\d)?)"
_BUILD = r'[^{]{0,30}\{(?:Major:"\d*", Minor:"[\d+]*", )?GitVersion:"'
_INFO = _BUILD + _NUMBER
_FIELD = r"\W{0,3}(?:version|版本)\W{0,8}"
_PLATFORM_REPOS = re.compile(r"kubernetes(?:-sigs)?/", re.IGNORECASE)
# For each, the most trustworthy source comes first. They run on whole messages, as a value may follow on the next line.
_VERSIONS = {
    "kubernetes": (
        r"Server Version" + _INFO,
        r"(?:Server Version:|Using Kubernetes version:|--kubernetes-version[= ]|kubernetesVersion:) ?\"?" + _NUMBER,
        rf"(?:kubernetes|k8s|cluster){_FIELD}(?:kubernetes |[\w-]+: )?{_NUMBER}",
        r"(?:kubernetes|k8s|kindest/node:|cluster is|集群是) ?v?(?P<version>1\.\d+(?:\.\d+)?)",
        r"\b(?:Not)?Ready \S+ \d\w+ " + _NUMBER,
    ),
    "kubeadm": (r"kubeadm version" + _INFO, rf"kubeadm(?:{_FIELD}| (?:was |is )?`?){_NUMBER}"),
    "kind": (rf"\bkind(?:{_FIELD}|\W{{1,2}})v?(?P<version>0\.\d+(?:\.\d+)?)",),
    "etcd": (rf"\betcd(?:{_FIELD}|[ :])v?(?P<version>[23]\.\d+(?:\.\d+)?)",),
    "helm": (r'BuildInfo\{Version:"' + _NUMBER, rf"\bhelm(?:{_FIELD}| )v?(?P<version>[234]\.\d+(?:\.\d+)?)"),
    "containerd": (rf"containerd(?:{_FIELD}|://|(?:\.io)? )v?(?P<version>[12]\.\d+(?:\.\d+)?)",),
}
# The first that is seen wins.
_CHOICES = {
    "distro": {
        "hard-way": r"the.hard.way|/var/lib/kubernetes/|kube-(?:apiserver|controller-manager|scheduler)\.service",
        "k3s": r"\bk3[sd]\b", "rke2": r"\brke2\b", "microk8s": r"microk8s", "minikube": r"\bminikube\b",
        "kubespray": r"kubespray", "kind": r"\bkind (?:create|load|export|cluster|v0)|kindest/|(?:on|with|in) kind\b",
        "kubeadm": r"\bkubeadm\b|\[preflight\] Some", "eks": r"\beks\b", "gke": r"\bgke\b", "aks": r"\baks\b",
        "openshift": r"openshift", "docker-desktop": r"docker.desktop",
    },
    "os": {
        "wsl": r"\bwsl", "macos": r"\bmac ?(?:os|book)?\b|darwin|\bosx\b", "windows": r"\bwindows\b",
        "ubuntu": r"ubuntu",
        "debian": r"debian|raspbian", "centos": r"centos|\.el7\b", "fedora": r"fedora", "suse": r"suse\b",
        "rhel": r"\brhel|red ?hat|rocky|almalinux|\.el[89]", "alpine": r"alpine linux", "arch": r"\barch ?linux",
    },
    "arch": {
        "arm64": r"arm64|aarch64|apple silicon|\bm[1-4] (?:chip|mac|pro|max)|mac\w* \(?m[1-4]\b|graviton",
        "arm": r"linux/arm\b|armv[67]|armhf|raspberry|\brpi", "amd64": r"amd64|x86.64",
    },
    "runtime": {"cri-o": r"\bcri-?o\b", "containerd": r"containerd", "podman": r"podman", "docker": r"dockerd?\b[^.]"},
    "cni": {"cilium": r"cilium", "calico": r"calico", "flannel": r"flannel", "weave": r"\bweave", "antrea": r"antrea"},
}  # fmt: skip
_PROJECT_DISTROS = {"kubernetes-the-hard-way": "hard-way", "k3d": "k3s"} | {name: name for name in _CHOICES["distro"]}


def product_of(repo: str, lines: Sequence[Line], index: TextIndex, products: Sequence[Product]) -> Product:
    """The repository decides. Elsewhere a product must be the subject, as people also name what they merely use."""
    products = products[::-1]  # a later pack is nearer to the repository than the built-in ones
    owners = (each for each in products if each.repos and expression(each.repos).search(repo))
    mentioned = (each for each in products if each.any_mention and index.last(each.names))
    if product := next(owners, None) or next(mentioned, None):
        return product
    title = next((line.text for line in lines if line.number == 0), "")
    if repo:  # it may be some other project's, so the title has to begin with the name
        leading = (each for each in products if expression(rf"^\W*(?:{each.names})").search(title))
        return KUBERNETES if _PLATFORM_REPOS.match(repo) else next(leading, KUBERNETES)
    typed = (line.text for line in lines if not line.file and (line.prose or PROMPT.match(line.text)))
    subject = title or next(typed, "")
    named = [(match.start(), each) for each in products if (match := expression(each.names).search(subject))]
    return min(named, key=lambda found: found[0])[1] if named else KUBERNETES


def platform_facts(
    repo: str, product: Product, products: Sequence[Product], messages: TextIndex, commands: Sequence[Signal]
) -> dict[str, str]:
    project = repo.rpartition("/")[2].lower()
    facts = {"project": project, "product": product.id}
    named = (each for each in products if each is product or messages.may_match(each.names))
    versions = {each.id: _version_expressions(each) for each in named}
    for name, sources in (versions | _VERSIONS).items():
        if match := next(filter(None, map(messages.last, sources)), None):
            facts[f"{name}_version"] = re.sub(r"^(?=\d)", "v", (match["version"] or "").lower())
    if "kubeadm_version" in facts:
        facts.setdefault("kubernetes_version", facts["kubeadm_version"])
    facts["kubectl_skew"] = _kubectl_skew(messages)
    facts |= {name: _first_seen(choices, messages) for name, choices in _CHOICES.items()}
    facts["distro"] = _PROJECT_DISTROS.get(project, facts["distro"])
    facts[install_fact(product)] = _install_method(product.installs, messages, commands)
    return {name: value for name, value in facts.items() if value}


def _version_expressions(product: Product) -> tuple[str, ...]:
    """The product's own, then the ways in which people state any product's version."""
    own = (source.replace(VERSION_PLACEHOLDER, _NUMBER) for source in product.versions)
    return (*own, rf"(?:{product.names})(?:{_FIELD}|[ :(]{{1,2}}){_NUMBER}")


def _kubectl_skew(messages: TextIndex) -> str:
    """How many minor versions lie between kubectl and the server."""
    found = [messages.last(rf"{side} Version(?:{_BUILD}|: ){_NUMBER}") for side in ("Client", "Server")]
    minors = [numbers(match["version"])[1:2] for match in found if match]
    return str(abs(minors[0][0] - minors[1][0])) if len(minors) == 2 and all(minors) else ""


def _first_seen(choices: Mapping[str, str], messages: TextIndex) -> str:
    return next((value for value, source in choices.items() if messages.last(source)), "")


def _install_method(methods: Sequence[InstallMethod], messages: TextIndex, commands: Sequence[Signal]) -> str:
    """The one that was really run. Otherwise the one that is named most, as people compare them."""
    for command in commands:
        flags = (name for name in command.fields if name.startswith("--"))
        text = " ".join([command.fields["program"], command.fields.get("verb", ""), *flags])
        if ran := next((each for each in methods if each.ran and expression(each.ran).search(text)), None):
            return ran.id
    mentions = {
        each.id: sum(
            len(expression(each.names).regex.findall(messages.texts[at][:50_000]))
            for at, _ in messages.find(each.names)
        )
        for each in methods
    }
    mentions |= {name: 0 for each in methods if mentions[each.id] for name in each.outranks}
    return max(mentions, key=mentions.__getitem__) if any(mentions.values()) else ""
