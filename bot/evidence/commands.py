"""Shell commands that the reporter ran, with their flags."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.evidence.line_kinds import PROMPT
from bot.evidence.lines import Line
from knowledge.observations import Signal

_VERBS = {
    "kubectl": "get|describe|logs|apply|create|delete|exec|edit|patch|config|version|top|wait|cluster-info|rollout"
    "|label|taint|drain|run|expose|scale|port-forward|api-resources|auth|cp",
    "karmadactl": "init|deinit|join|unjoin|register|unregister|get|describe|logs|exec|apply|promote|addons|token"
    "|version|top|interpret|cordon|uncordon|taint|create|delete",
    "kubeadm": "init|join|reset|upgrade|token|certs|config|version|alpha",
    "helm": "install|upgrade|uninstall|delete|template|status|list|ls|repo|version|rollback|dependency|init|get",
    "kind": "create|delete|load|export|get|version|build",
    "minikube": "start|stop|delete|addons|logs|version|status|image|service|tunnel",
    "etcdctl": "member|endpoint|snapshot|defrag|compact|alarm|get|put|cluster-health|version",
    "systemctl": "status|start|restart|stop|enable",
    "crictl": "ps|logs|images|pull|pods|info",
    "docker": "info|ps|logs|run|pull|version|exec|images",
}
_VERB = {program: re.compile(verbs) for program, verbs in _VERBS.items()}
_PROGRAM = re.compile(
    rf"(?<![\w@=-])(kubectl[ -]karmada|{'|'.join(_VERBS)}|journalctl|k|kc|[\w-]{{1,40}}\.sh)(?:\.exe)?(?= |$|`)",
    re.ASCII,
)
_END = re.compile(r"[`|;\u3000-\u9fff]| && |, |\. |: ")
_WORD = re.compile(r"""(?:[^\s"']|"[^"]{0,300}"|'[^']{0,300}')+""")
_MAX_LINES = 40
_SHORT_FLAGS = {"-n": "--namespace", "-l": "--selector", "-o": "--output", "-p": "--previous", "-A": "--all-namespaces"}
_SWITCHES = re.compile(
    r"--(?:previous|all-namespaces|follow|debug|force|no-pager|create-namespace|install|wait)|-it|-w"
)
_RESOURCES = {
    "po": "pod", "deploy": "deployment", "svc": "service", "no": "node", "ns": "namespace", "rb": "resourcebinding",
    "crb": "clusterresourcebinding", "pp": "propagationpolicy", "cpp": "clusterpropagationpolicy", "ep": "endpoint",
    "op": "overridepolicy", "sts": "statefulset", "ds": "daemonset", "cm": "configmap", "ev": "event", "cs": "cs",
    "sc": "storageclass", "storageclasses": "storageclass", "storageclass": "storageclass",
}  # fmt: skip


def find_commands(lines: Sequence[Line], positions: range) -> Iterator[Signal]:
    continued: set[int] = set()
    for position in positions:
        text = lines[position].text
        if position in continued or not _PROGRAM.search(text):
            continue  # a continued line was read with its command
        for start in list(_PROGRAM.finditer(text))[:8]:
            before = text[: start.start()]
            if not lines[position].prose and not _starts_command(before):
                continue  # a program's own hint, such as "use 'kubectl cluster-info dump'"
            arguments = text[start.end() :] + _continuation(lines, position, positions.stop)
            following = range(position + 1, min(positions.stop, position + _MAX_LINES))
            continued = set(takewhile(lambda at: lines[at - 1].text.endswith("\\"), following))
            if fields := _parse(start[1], _END.split(arguments, 1)[0]):
                yield Signal("command", position, fields | {"text": text[start.start() :]})


def parse_command(text: str) -> dict[str, str] | None:
    """The fields of a command line that starts with a program of ours."""
    start = _PROGRAM.search(text)
    return (
        _parse(start[1], _END.split(text[start.end() :], 1)[0])
        if start and _starts_command(text[: start.start()])
        else None
    )


def _starts_command(before: str) -> bool:
    prompt = PROMPT.match(before)
    words = before[prompt.end() if prompt else 0 :].strip("` ").split()
    return all(word in ("sudo", "env", "microk8s", "k3s", "bash", "&&") or "=" in word or "/" in word for word in words)


def _continuation(lines: Sequence[Line], position: int, stop: int) -> str:
    text = ""
    for following in range(position + 1, min(stop, position + _MAX_LINES)):
        more = lines[following].text.removeprefix("> ")
        if not (more.startswith("--") or lines[following - 1].text.endswith("\\")):
            break
        text += " " + more
    return text


def _parse(program: str, arguments: str) -> dict[str, str] | None:
    fields = {"program": "kubectl" if program in ("k", "kc") else program}
    if program.startswith("kubectl") and "karmada" in program:
        fields = {"program": "karmadactl", "plugin": "true"}
    words = [word.replace('"', "").replace("'", "") for word in _WORD.findall(arguments) if word != "\\"]
    plain = []
    while words:
        word = words.pop(0)
        if not word.startswith("-"):
            plain.append(word)
            continue
        flag, equals, value = word.partition("=")
        flag = _SHORT_FLAGS.get(flag, flag)
        is_switch = _SWITCHES.fullmatch(flag) or (flag == "-f" and "logs" in plain)
        if not equals:
            value = words.pop(0) if words and not words[0].startswith("-") and not is_switch else "true"
        fields[flag] = f"{fields[flag]},{value}" if flag in fields else value
    if verbs := _VERB.get(fields["program"]):
        if not plain or not verbs.fullmatch(plain[0]):
            return None
        fields["verb"] = plain.pop(0)
    if fields["program"] in ("kubectl", "karmadactl") and fields["verb"] in ("get", "describe", "delete") and plain:
        resource, _, name = plain[0].partition("/")
        fields["resource"] = _singular(resource.lower().split(".")[0])
        fields["resources"] = ",".join(_singular(each.split(".")[0]) for each in resource.lower().split(","))
        fields["name"] = name or "".join(plain[1:2])
    return fields | {"arguments": " ".join(plain)}


def _singular(resource: str) -> str:
    return _RESOURCES.get(resource) or re.sub(r"ies$", "y", resource).removesuffix("s")
