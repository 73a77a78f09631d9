"""Which commands of a model's own may be shown. A command is parsed, and all of it must be on the list."""

import re
import shlex
from dataclasses import dataclass
from typing import Literal

from knowledge.command_risk import risk_of_command

Judgement = Literal["reads", "needs-review", "refused"]

_MAX_LENGTH = 300
_PLACEHOLDER = re.compile(r"<[a-z][a-z0-9_-]{0,40}>", re.IGNORECASE)
_FILTER = re.compile(r"(?: *\| *(?:grep|head|tail)(?: +(?:[\w.:=/-]+|'[\w .:=|/-]+'|\"[\w .:=|/-]+\"))*)+$", re.ASCII)
_SHELL = re.compile(r"[^ -~]|[;&|<>`$\\!#]|://")
_VALUE = re.compile(r"(?!.*\.\.)[\w./~][\w./:=,+-]*", re.ASCII)
_OUTPUT = re.compile(r"yaml|json|wide|name|cat|short(?:-iso)?|(?:jsonpath|custom-columns)=[\w .,:*{}\[\]-]+")
_READABLE_FILE = re.compile(
    r"/etc/(?:os-release|resolv\.conf|hosts|fstab|crictl\.yaml|docker/daemon\.json|containerd/config\.toml"
    r"|kubernetes/manifests/[\w-]+\.yaml|cni/net\.d/[\w-]+\.conf(?:list)?)|/run/flannel/subnet\.env"
    r"|/var/lib/kubelet/(?:config\.yaml|kubeadm-flags\.env)|/proc/(?:cgroups|cmdline|meminfo|cpuinfo|version)"
)


@dataclass(frozen=True)
class _Program:
    verbs: str = ""  # each a run of words, with commas between; without any, operands follow the name
    switches: str = ""
    options: str = ""  # flags that take a value
    operands: int = 0
    changes: str = ""  # verbs that a maintainer may approve


_KUBECTL = _Program(
    "get,describe,logs,events,explain,version,api-resources,api-versions,cluster-info,top,auth can-i,auth whoami,"
    "rollout status,rollout history,config get-contexts,config current-context",
    "-A --all-namespaces -p --previous --all-containers --show-labels --client --timestamps --list",
    "-n --namespace -o --output -l --selector -c --container --tail --since --context --kubeconfig --sort-by"
    " --field-selector --api-group --for",
    operands=4,
    changes="rollout restart,rollout undo,scale,edit,label,annotate,cordon,uncordon,taint,config use-context",
)
_KUBECTL_LIKE = _Program(
    "get,describe,logs,top,version",
    _KUBECTL.switches,
    f"{_KUBECTL.options} --karmada-context --operation-scope -C --cluster --clusters",
    operands=3,
)
_CONTAINERS = _Program(
    "ps,pods,images,info,version,logs,network ls,system df", "-a --all", "--tail --name", 1, changes="restart"
)
_VERSION_ONLY = _Program("version,", "--version")
_PROGRAMS = {
    "kubectl": _KUBECTL,
    "karmadactl": _KUBECTL_LIKE,
    "helm": _Program("list,status,history,version,get values", "-A -a --all", "-n --namespace", 1, "repo update"),
    "kubeadm": _Program("version,certs check-expiration,config images list", changes="certs renew"),
    "kind": _Program("version,get clusters,get nodes", options="--name", changes="load docker-image"),
    "minikube": _Program("version,status,logs,profile list,addons list", "--problems", "-p", changes="start,stop"),
    "flux": _Program("version,check,logs,get", "-A --all-namespaces", "-n --namespace --level", 3, "reconcile"),
    "istioctl": _Program("version,analyze,proxy-status", "-A", "-n"),
    "cilium": _Program("version,status"),
    "microk8s": _Program("version,status"),
    "k3s": _Program("check-config,", "--version -v"),
    "systemctl": _Program("status,is-active,is-enabled", "-l --no-pager", operands=3, changes="restart,start,enable"),
    "journalctl": _Program("", "-b -k -x -e -xe --no-pager", "-u -xeu -eu --unit -n --lines -p -o"),
    "ip": _Program("a,addr,addr show,r,route,route show,route get,link,link show,neigh,rule", "-d -4 -6 -br"),
    "iptables": _Program("", "-L -S -n -v -nL -nvL --line-numbers", "-t", 1),
    "ethtool": _Program("", options="-k -i"),
    "ss": _Program("", "-lntp -ltnp -tlnp -tulpn -tunlp -tulnp -lnt -s"),
    "uname": _Program("", "-a -r -m -s"),
    "df": _Program("", "-h -i -hT -T", operands=2),
    "free": _Program("", "-h -m -g"),
    "dmesg": _Program("", "-T"),
    "swapon": _Program("", "--show"),
    "ls": _Program("", "-l -a -la -al -lh", operands=2),
    "cat": _Program(operands=2),
    "sysctl": _Program(operands=4),
    **dict.fromkeys(["crictl", "docker", "podman", "nerdctl"], _CONTAINERS),
    **dict.fromkeys(["lsmod", "lsblk", "lscpu", "getenforce", "timedatectl", "iptables-save", "uptime"], _Program()),
    **dict.fromkeys(["containerd", "runc", "kubelet", "etcd"], _Program("", "--version")),
    **dict.fromkeys(["argocd", "clusteradm", "clusterctl", "keadm", "sealos", "velero", "go"], _VERSION_ONLY),
}
PROGRAMS = frozenset(_PROGRAMS)


def without_filter(command: str) -> str:
    """A model likes to end with `| grep`. The whole output serves as well."""
    return _FILTER.sub("", " ".join(command.strip().removeprefix("$ ").split(" ")))


def judge_command(command: str) -> Judgement:
    """What needs review is one plain call of a listed program. Anything that could destroy, fetch or run is refused."""
    plain = _PLACEHOLDER.sub("NAME", command)
    if len(plain) > _MAX_LENGTH or _SHELL.search(plain):
        return "refused"
    try:
        name, *arguments = shlex.split(plain.removeprefix("sudo "))
    except ValueError:  # an open quote, or no word at all
        return "refused"
    if not (program := _PROGRAMS.get(name)) or risk_of_command(command) == "loss":
        return "refused"
    words, has_other_flags = _without_flags(arguments, program)
    operands = _after_verb(words, program.verbs)
    if operands is not None and not has_other_flags and _only_reads(name, program, operands, arguments):
        return "reads"
    is_a_known_change = bool(program.changes) and _after_verb(words, program.changes) is not None
    is_for_here = not any(re.match(r"-s$|-s=|--(?:server|token|insecure|all$|all=|force)", each) for each in arguments)
    return "needs-review" if is_a_known_change and is_for_here else "refused"


def _without_flags(arguments: list[str], program: _Program) -> tuple[list[str], bool]:
    """Also returns whether a flag or its value is not on the list."""
    words, has_others, rest = [], False, iter(arguments)
    for argument in rest:
        flag, equals, value = argument.partition("=")
        if not argument.startswith("-"):
            words.append(argument)
        elif argument in program.switches.split() or (argument == "-oyaml" and "-o" in program.options.split()):
            continue
        elif flag in program.options.split():
            value = value if equals else next(rest, "")
            has_others |= not (_OUTPUT if flag in ("-o", "--output") else _VALUE).fullmatch(value)
        else:
            has_others = True
    return words, has_others


def _after_verb(words: list[str], verbs: str) -> list[str] | None:
    longest_first = sorted((verb.split() for verb in verbs.split(",")), key=len, reverse=True)
    return next((words[len(verb) :] for verb in longest_first if words[: len(verb)] == verb), None)


def _only_reads(name: str, program: _Program, operands: list[str], arguments: list[str]) -> bool:
    if len(operands) > program.operands or not all(_VALUE.fullmatch(each) and "=" not in each for each in operands):
        return False
    if name == "cat":
        return bool(operands) and all(map(_READABLE_FILE.fullmatch, operands))
    # What is printed gets pasted in public.
    names_secrets = any(re.search(r"(?:^|,)secrets?\b", each, re.IGNORECASE) for each in operands)
    return not (names_secrets and any(each.startswith(("-o", "--output")) for each in arguments))
