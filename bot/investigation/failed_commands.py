"""Recognises a command of ours that could not run, which says nothing about the reporter's real fault."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.investigation.pastes import Paste, topics_of
from bot.verdict import Request

Obstacle = Literal[
    "placeholder", "no-program", "no-previous", "which-container", "not-started", "wrong-namespace", "no-such-pod",
    "no-kubeconfig", "wrong-cluster", "needs-root", "forbidden", "mistyped",
]  # fmt: skip

# What shells, kubectl and the API server print. The first that is found names the obstacle.
_PRINTED: dict[Obstacle, re.Pattern[str]] = {
    "placeholder": re.compile(
        r"syntax error near unexpected token|parse error near|The '<' operator is reserved|\"<[\w-]+>\""
        r"|^-?(?:ba|z)?sh: (?:no such file or directory: (?:pod|namespace|name|member|[a-z]+-[a-z-]+)$"
        r"|(?:pod|namespace|name|member|kind|[a-z]+-[a-z-]+): No such file)"
    ),
    "no-program": re.compile(
        r"command not found: (?P<value>[\w.-]+)|(?P<value2>[\w.-]+): (?:command not found|not found$|未找到命令)"
        r"|[Cc]ommand '(?P<value3>[\w.-]+)' not found|'(?P<value4>[\w.-]+)' is not recognized as"
        r'|unknown command "(?P<value5>karmada)" for "kubectl"'
    ),
    "no-previous": re.compile(r"previous terminated container \S+ in pod \S+ not found"),
    "which-container": re.compile(r"a container name must be specified"),
    "not-started": re.compile(r"is waiting to start: (?P<value>ContainerCreating|PodInitializing)"),
    "wrong-namespace": re.compile(r'namespaces "(?P<value>[\w-]+)" not found'),
    "no-such-pod": re.compile(
        r'\b(?:pods|deployments|statefulsets|daemonsets)(?:\.apps)? "(?P<value>[\w.-]+)" not found'
    ),
    "no-kubeconfig": re.compile(
        r"(?:localhost|127\.0\.0\.1|\[::1\]):8080\b.*refused|error: stat \S+ no such file"
        r"|context (?:was not found|\S+ does not exist)"
    ),
    "wrong-cluster": re.compile(r"doesn't have a resource type \"(?P<value>\w+)\""),
    "needs-root": re.compile(r"(?i)permission denied$|You are currently not seeing messages from other users"),
    "forbidden": re.compile(r"Error from server \(Forbidden\).* cannot (?:get|list) (?:resource \"(?P<value>\w+))?"),
    "mistyped": re.compile(
        r"^-?(?:ba|z)?sh: |^[Ee]rror: (?:unknown (?:shorthand )?flag|unknown command|flag needs an arg)"
    ),
}
_EMPTY_NAMESPACE = re.compile(r"No resources found in (?P<value>[\w-]+) namespace")
_MAX_LINES = 8  # a longer paste is a program's own output, whatever it holds


@dataclass(frozen=True)
class FailedCommand:
    obstacle: Obstacle
    wanted: Request  # the request or step that it was for
    paste: Paste
    value: str = ""  # the program, namespace or object that is missing


def failed_command(paste: Paste, wanted: Sequence[Request], earlier: str, namespace: str) -> FailedCommand | None:
    """`earlier` is the thread's output so far: an error that stands there is the real fault, not an obstacle.

    `namespace` is the one that the reporter has named, if any.
    """
    if len(paste.output) > _MAX_LINES or (found := _obstacle_in(paste, namespace)) is None:
        return None
    obstacle, match = found
    value = next(filter(None, match.groups()), "")
    # Of kubectl's own errors, only a refused connection comes as a log record.
    if match[0] in earlier or (paste.is_log and obstacle != "no-kubeconfig"):
        return None
    for request in wanted:
        if request.command and _fits(obstacle, value, paste, request.command):
            return FailedCommand(obstacle, request, paste, value)
    return None


def mended(failure: FailedCommand) -> str | None:
    """The command, changed so that it will run. None if no change to it can help."""
    command = failure.wanted.command or ""
    match failure.obstacle:
        case "no-previous":
            return command.replace(" --previous", "")
        case "which-container":
            return re.sub(r"(?=\s--tail|$)", " --all-containers", command, count=1)
        case "needs-root":
            return command if command.startswith("sudo ") else f"sudo {command}"
        case "wrong-namespace":
            return None if re.search(rf"-n {re.escape(failure.value)}(?!\S)", command) else command
        case "no-such-pod":
            is_as_typed = all(word in failure.paste.command for word in command.split()[1:] if word[:2] != "--")
            is_as_given = not failure.paste.command and ("karmada-system" in command or " -n " not in command)
            return None if is_as_typed or is_as_given else command
        case "no-program" | "not-started" | "forbidden":
            return None
    return command


def runs(command: str, program: str) -> bool:
    return bool(re.search(rf"(?<![\w/-]){re.escape(program)}(?:ctl)?(?![\w/.-])", command))


def _obstacle_in(paste: Paste, namespace: str) -> tuple[Obstacle, re.Match[str]] | None:
    for obstacle, printed in _PRINTED.items():
        if match := next(filter(None, map(printed.search, paste.output)), None):
            return obstacle, match
    empty = next(filter(None, map(_EMPTY_NAMESPACE.search, paste.output)), None)
    return ("wrong-namespace", empty) if empty and namespace and empty["value"] != namespace else None


def _fits(obstacle: Obstacle, value: str, paste: Paste, command: str) -> bool:
    topics = topics_of(command)
    if obstacle == "no-program":
        return runs(command, value)
    if paste.command and paste.topics.isdisjoint(topics):
        return False
    match obstacle:
        case "placeholder":
            return "<" in command or bool(re.search(r"<[a-z-]+>", paste.command))
        case "mistyped":
            return bool(paste.command) and paste.command != command
        case "no-previous" | "which-container" | "not-started":
            return "logs" in topics
        case "no-such-pod":
            return not topics.isdisjoint(("logs", "describe pod"))
        case "wrong-cluster":
            return "karmada" in command and (bool(paste.command) or value.lower().rstrip("s") in command)
        case "forbidden" if not paste.command:
            return bool(value) and value.removesuffix("s") in " ".join([*topics, "pod" * ("logs" in topics)]).split()
        case "needs-root":
            return bool(paste.command) and not paste.command.startswith("sudo")
    return "kubectl" in command or "karmadactl" in command
