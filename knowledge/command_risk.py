"""What a shell command puts at risk, judged by its programs and their verbs. What is not known counts as a change."""

import re
from functools import lru_cache

from knowledge.schema import Location, Risk, Step

_PLACEHOLDER_PROGRAMS = {
    r"\{\{kubectl_\w+\}\}": "kubectl",
    r"\{\{karmadactl\}\}|kubectl[ -]karmada": "karmadactl",
    r"\{\{logs[^}]*\}\}": "kubectl logs",
    r"\{\{describe[^}]*\}\}": "kubectl describe",
    r"\{\{[^}]*\}\}|<[\w -]+>": "VALUE",
}
_QUOTED = re.compile(r"'[^']*'|\"(?:[^\"$]|\$[^(])*\"")
_SEPARATOR = re.compile(r"\|\|?|&&|[;\n]|\$\(|\)")
_WRITES_A_FILE = re.compile(r"(?<![\d&])>>? *(?!/dev/null|&)")
_PREFIXES = re.compile(
    r"(?:(?:sudo(?: -\w+)*|env|time|watch|timeout \S+|do|then|k3s(?= (?:kubectl|crictl|ctr))|\w+=\S*) )*"
)
_READERS = re.compile(
    r"(?:cat|ls|grep|egrep|head|tail|less|wc|sort|uniq|cut|awk|tr|jq|yq|base64|echo|printf|stat|df|du|free|ps|top|uname"
    r"|id|date|which|type|command|file|diff|nslookup|dig|getent|ping|nc|ss|netstat|lsof|lsmod|lsblk|findmnt|dmesg|nproc"
    r"|lscpu|journalctl|hostname|printenv|getenforce|sestatus|uptime|readlink|sha256sum|md5sum|iptables-save|nvidia-smi"
    r"|for|done|test|cd|xxd|od|traceroute|tracepath|iostat|whoami|ldd)\b(?!-)|mount$|swapon --show|ulimit -\w+$|env$"
    r"|sysctl (?!.*(?:=|-p\b|--system))|sed (?!.*-i)|find (?!.*-(?:delete|exec))|curl (?!.*(?: -[oOdT]|-X))"
    r"|openssl (?:x509|s_client|verify|version|rsa|pkey|md5|sha256)(?!.* -out )"
    r"|ip (?!.*\b(?:add|del\w*|set|flush|replace)\b)"
    r"|ip6?tables .*-[LS]\b|timedatectl(?: status)?$|\S+ --?(?:version|help)$|.* --dry-run"
)
_READING_VERBS = re.compile(
    r"\b(?:get|describe|logs|version|top|explain|api-resources|api-versions|cluster-info|can-i|whoami|events|diff|wait"
    r"|view|get-contexts|current-context|list|ls|status|history|show|search|template|lint|info|inspect[ip]?|ps|pods"
    r"|images|stats|health|check-expiration|print|validate|plan|dump|is-active|is-enabled|list-units|list-unit-files"
    r"|cat|env|interpret|export)\b(?!-)"
)
_HAS_VERBS = re.compile(
    r"(?:kubectl|karmadactl|kubeadm|helm|kind|minikube|etcdctl|etcdutl|crictl|ctr|docker|podman|nerdctl|systemctl"
    r"|containerd|microk8s|go|git|ufw|argocd|flux|istioctl|clusterctl|velero|keadm|vcctl)\b"
)
_FLAG_WITH_VALUE = re.compile(r" (?:--\S+=\S*|(?:-n|--namespace|--kubeconfig|--context|--karmada-context) \S+|-\S+)")
_DESTROYS = re.compile(
    r"rm |mkfs|dd |wipefs|truncate |\S*local-up-karmada\.sh|\S*(?:uninstall|undeploy\S*)\.sh|ip6?tables .*-F\b"
    r"|kubectl (?:delete (?!pods?\b|po\b)|replace .*force)|karmadactl (?:deinit|unjoin|unregister|delete)"
    r"|kubeadm reset|helm (?:uninstall|delete)|kind delete|minikube delete|microk8s reset"
    r"|etcd[cu]tl (?:del|member remove|snapshot restore)"
    r"|(?:docker|podman|nerdctl) (?:rm|volume rm|\w+ prune)"
)
# The verbs by which kubectl, kubeadm, karmadactl, Helm and systemctl remove or interrupt something.
_CHANGING_VERB = re.compile(
    r"\b(delet|remov|patch|drain|reset|unjoin|deinit|uninstall|restart|reboot|rollback|upgrad)(?:e|ed|ing)?\b|(删|重启|重置|卸载|升级)",
    re.ASCII,
)
_ORDER: tuple[Risk, ...] = ("none", "change", "outage", "loss")


@lru_cache(maxsize=4096)
def with_programs(command: str) -> str:
    """A pack's template as a command: each placeholder becomes the program that it stands for, or a plain word."""
    for placeholder, program in _PLACEHOLDER_PROGRAMS.items():
        command = re.sub(placeholder, program, command)
    return command


@lru_cache(maxsize=4096)
def risk_of_command(command: str) -> Risk:
    """Takes a pack's template or a finished command."""
    command = with_programs(command)
    if re.search(r'patch .*"finalizers" *: *(?:null|\[\])|"op": *"remove".*finalizers', command):
        return "loss"
    unquoted = _QUOTED.sub("VALUE", command.replace("\\\n", " "))
    parts = filter(None, (part.strip(' "') for part in _SEPARATOR.split(unquoted)))
    risks: list[Risk] = [*map(_risk_of_part, parts), "change" if _WRITES_A_FILE.search(unquoted) else "none"]
    return max(risks, key=_ORDER.index)


def changes_named_in(words: str) -> set[str]:
    """The stems of the verbs."""
    return {english or chinese for english, chinese in _CHANGING_VERB.findall(words.lower())}


def risk_of(step: Step) -> Risk | None:
    """What the step declares, or else what its command shows. A warning always means more than a change."""
    if step.risk:
        return step.risk
    shown = risk_of_command(step.command) if step.command else None
    return "outage" if step.warning and shown != "loss" else shown


def location_of(command: str | None, declared: Location | None, *, karmada: bool) -> Location | None:
    """Where a pack's command runs, if it is declared or its template shows it."""
    if declared or not command:
        return declared
    if "{{kubectl_karmada}}" in command or "{{karmada_kubeconfig}}" in command:
        return "karmada"
    if "member-kubeconfig" in command:
        return "member"
    if re.match(r"\{\{kubectl_host\}\}|kubectl |helm ", command):
        return "host" if karmada and not command.startswith("kubectl ") else "cluster"
    # Some of kubeadm's commands belong on the control plane, whichever node has failed.
    return "failing-node" if re.match(r"sudo (?!kubeadm (?!reset))|systemctl |journalctl ", command) else None


def _risk_of_part(part: str) -> Risk:
    part = _PREFIXES.sub("", part, 1)
    plain = _FLAG_WITH_VALUE.sub("", part)
    if "--dry-run" not in part and (_DESTROYS.match(plain) or _DESTROYS.match(part)):
        return "loss"
    if _HAS_VERBS.match(plain) and _READING_VERBS.search(" ".join(plain.split()[1:3])):
        changes_first = re.match(r"\S+ (?:set|delete|create|label|annotate|patch|edit|apply|run|exec|rm)\b", plain)
        return "change" if changes_first or re.search(r"images (?:pull|import|rm)", plain) else "none"
    return "none" if _READERS.match(part) or not re.match(r"[\w./]", part) else "change"
