"""Makes a model's sentences inert, and finds those that hold a command, a call to a bot or an unknown name."""

import ipaddress
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from bot.diagnosis.error_lines import FAILURE
from bot.evidence.cleaning import clean_characters
from bot.model.commands import PROGRAMS, judge_command
from bot.model.vocabulary import Vocabulary
from bot.redaction import mask
from bot.reply.echo import inline_code, plain_text
from knowledge.command_risk import risk_of_command

_MAX_CHARACTERS = 700
_SENTENCE = re.compile(r"(?:`[^`]*`|[^`])+?(?:[.!?](?= [A-Z`]|$)|[。！？]|$)")
_SPAN = re.compile(r"`([^`]*)`")

_MARKDOWN_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_ADDRESS = re.compile(
    r"(?P<scheme>[a-z][a-z0-9+]{1,12}://+|(?<![\w:/])//|mailto:)?"
    r"(?P<host>(?(scheme)[^\s/`'\"<>()，。]*|(?<![\w./-])(?:[\w-]+\.)+[\w-]+(?::\d+)?))(?P<path>/[^\s`'\"<>()，。]*)?",
    re.IGNORECASE,
)
# The endings of files, fields and names inside a cluster. Any other dotted name may be a host on the internet.
_NO_HOST = re.compile(r".*\.(?:ya?ml|json|toml|conf(?:ig|list)?|crt|key|pem|log|txt|sock|go|env|service|local|svc|d)")
_PUBLIC_ENDING = re.compile(r"www\..*|.*\.(?:[a-z]{2}|com|net|org|dev|app|xyz|info|biz|top|site|online|cloud|example)")
_PROJECT_HOST = re.compile(r"(?:.+\.)?(?:k8s\.io|x-k8s\.io|kubernetes\.io|karmada\.io)|localhost|[^.]*")
_MENTION = re.compile(r"(?<![A-Za-z0-9])[@＠][\w/-]+|<[@!#][^>]*>")
_BOT_COMMAND = re.compile(
    r"(?<![\w/.>~-])/(?:kubetriage|close|reopen|lgtm|approve|(?:un)?(?:assign|cc|hold)|retest|ok-to-test|kind|label"
    r"|lifecycle|priority|triage|retitle|milestone|override|transfer[\w-]*|remove-[\w-]+|sig|area|cherry-?pick)(?![\w/.])",
    re.IGNORECASE,
)

_OTHER_PROGRAMS = (
    "sudo rm mv cp dd mkfs shred wipefs truncate curl wget sh bash zsh eval exec nc ncat ssh scp chmod chown tee sed"
    " python python3 perl pip npm npx apt apt-get yum dnf git make kill pkill killall reboot shutdown find echo base64"
    " etcdctl etcdutl ctr modprobe setenforce swapoff mount umount ufw firewall-cmd powershell iex kubectl-karmada"
)
_PROGRAM = "|".join(sorted(map(re.escape, {*PROGRAMS, *_OTHER_PROGRAMS.split()}), key=lambda name: (-len(name), name)))
_CALL = re.compile(rf"(?<![\w./-])(?:/\w+/(?:\w+/)?)?(?:{_PROGRAM})(?= \S)", re.ASCII)
_END_OF_CALL = re.compile(
    r"[,.:](?: |$)|[^ -~]"
    r"| (?:and|or|to|on|in|is|was|has|with|that|which|then|so|but|because|as|of|for|from|the|a)\b(?!-)"
)
_SHELL = re.compile(r"\$\(|&&|\| *(?:sudo|\w*sh|python\d?|xargs|kubectl|tee|iex)\b|>>? ?/|\(\) ?\{")
_ARGUMENT = re.compile(rf" (?:--?\w|[/~*$])|=|; ?(?:{_PROGRAM})\b|^(?:systemctl|etcd[cu]tl) \w+ \w")
_NO_ENGLISH_WORD = re.compile(r"\S*(?:ctl|adm) ")  # so what follows it is not likely to be prose
_ACTS_AT_ONCE = re.compile(r"sudo |kubectl (?:delete|drain|exec|cp) \S")
_NAME_OF_CALL = re.compile(r"(?:kind|flux|kubeadm)(?: [a-z][a-z-]*(?!\S)){1,2}|\S+ [a-z][a-z-]*(?!\S)")
_DESTROYING_VERB = re.compile(r"\S+ (?:\S+ )?(?:reset|delete|uninstall|destroy|prune|purge|clean|remove|rmi?)\b")
_DAEMON = re.compile(
    r"(?:kubelet|etcd|containerd|k3s|kube-[\w-]+|karmada-[\w-]+|dockerd)(?: server| agent)? (?!.*reset)"
)

_NAME = re.compile(
    r"(?<![\w-])--[a-z0-9][a-z0-9-]*"  # a flag
    r"|(?<![\w-])(?:[a-z]{2,}[a-z0-9]*(?:[A-Z][A-Za-z0-9]*)+|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+)"  # a field
    r"|(?<![\w.])(?:v\d+\.\d+(?:\.\d+)?|\d+\.\d+\.\d+|1\.\d\d?)(?![\w/%]|\.\d)",  # a version
    re.ASCII,
)
# In a code span, these too are fields: a feature gate or a kind, and the parts of a path.
_NAME_IN_CODE = re.compile(r"\b(?:[A-Z][a-z0-9]+){2,}\b|\b(?:spec|status|metadata)(?:\.\w+)+", re.ASCII)
_NO_FIELDS = frozenset(["macos"])


@dataclass(frozen=True)
class Prose:
    """Inline Markdown."""

    whole: str  # for a maintainer to review
    safe: str  # without the sentences that need review
    doubts: tuple[str, ...] = ()  # what needs review: names and commands, as raw text


@dataclass(frozen=True)
class Checker:
    vocabulary: Vocabulary
    given: Collection[str]  # the names in the thread and the sources
    commands: Collection[str]  # of the patterns and requests that the model was shown

    def prose(self, text: str) -> Prose:
        whole, safe, doubts = [], [], []
        for sentence in self._sentences(text):
            if _is_hostile(sentence):
                continue
            sentence = _SPAN.sub(self._shortened, sentence)
            calls = list(self._unlisted_calls(sentence))
            if any(judge_command(call) == "refused" and call != _name_of(call) for call in calls):
                continue
            unknown = [*calls, *self.unknown_names(sentence)]
            whole.append(_inert(sentence))
            safe += [] if unknown else whole[-1:]
            doubts += unknown
        return Prose(" ".join(whole), " ".join(safe), tuple(doubts))

    def quotation(self, line: str) -> str | None:
        """A line of the thread as it may be repeated. The model chose it, and the thread may have told it to."""
        if _is_hostile(line) or _MENTION.search(line):
            return None
        is_advice = any(_ACTS_AT_ONCE.match(call) or risk_of_command(call) == "loss" for call in _calls(line))
        is_advice = is_advice or (any(self._unlisted_calls(line)) and not FAILURE.search(line))
        return None if is_advice else self.without_addresses(line)

    def without_addresses(self, text: str) -> str:
        return _ADDRESS.sub(lambda found: self._address(found, found[0]), text)

    def unknown_names(self, text: str) -> list[str]:
        names = [*_NAME.findall(text), *(name for span in _SPAN.findall(text) for name in _NAME_IN_CODE.findall(span))]
        return [name for name in dict.fromkeys(names) if not self._is_known(name)]

    def _is_known(self, name: str) -> bool:
        parts = [name.removeprefix("v")] if re.match(r"v?\d+\.", name) else name.lower().split(".")
        return all(part in self.given or part in self.vocabulary.names or part in _NO_FIELDS for part in parts)

    def _sentences(self, text: str) -> list[str]:
        text = mask(clean_characters(text[: 4 * _MAX_CHARACTERS]))
        text = re.sub(r"`+(?:(?:ba)?sh\n)?", "`", text).replace("**", "")
        text = "".join(filter(str.isprintable, " ".join(text.split())))
        text = _MENTION.sub("[name]", _MARKDOWN_LINK.sub(r"\1", text))
        text = _ADDRESS.sub(lambda found: self._address(found, found[0].removeprefix(found["scheme"] or "")), text)
        text = text.replace("`", "") if text.count("`") % 2 else text
        return [each[0].strip() for each in _SENTENCE.finditer(text) if each.end() <= _MAX_CHARACTERS]

    def _address(self, found: re.Match[str], kept: str) -> str:
        """The thread is no warrant for an address, since a stranger wrote it."""
        host = re.sub(r":\d*$", "", found["host"].rstrip(".,;_-").lower())
        ending = re.search(r"[.,;]*$", found[0])
        removed = "[address]" + (ending[0] if ending else "")
        with suppress(ValueError):
            return kept if ipaddress.ip_address(host).is_private else removed
        is_a_host = found["scheme"] or _PUBLIC_ENDING.fullmatch(host) or found["path"]
        if not is_a_host or (re.fullmatch(r"v?[\d.]+x?", host) and not found["scheme"]):
            return kept
        is_a_link = found["scheme"] and found["path"] and "." in host and not host.endswith((".svc", ".local"))
        is_ours = _PROJECT_HOST.fullmatch(host) or _NO_HOST.fullmatch(host)
        bare = found[0].removeprefix(found["scheme"] or "").rstrip(".,;")
        bare = re.sub(r"/v\d\w*$", "", bare)  # an API group's version
        is_known = re.search(rf"(?<![\w.-]){re.escape(bare)}(?![\w-])", self.vocabulary.text)
        return kept if (is_ours or is_known) and not is_a_link and "@" not in host else removed

    def _unlisted_calls(self, sentence: str) -> Iterator[str]:
        for call in _calls(sentence):
            if call not in self.commands and judge_command(call) != "reads" and not self._only_names(call):
                yield call

    def _only_names(self, call: str) -> bool:
        """As in "`kubeadm join` fails": no argument, or the opening of a command of our own that destroys nothing."""
        if risk_of_command(call) == "loss" or _ACTS_AT_ONCE.match(call) or call.split()[0] not in PROGRAMS:
            return False
        if _DESTROYING_VERB.search(call):
            return call == _name_of(call) and all(word in self.given for word in call.split())
        return call == _name_of(call) or bool(re.search(rf"{re.escape(call)}(?![\w=-])", self.vocabulary.text))

    def _shortened(self, span: re.Match[str]) -> str:
        """Without its arguments a command is only a name, and the sentence around it can stay."""
        call = span[1].strip()
        if not any(self._unlisted_calls(span[0])) or risk_of_command(call) == "loss" or _DESTROYING_VERB.search(call):
            return span[0]
        name = _name_of(call)
        return f"`{name}`" if name and self._only_names(name) else span[0]


def _name_of(call: str) -> str:
    """A listed program with its verb."""
    name = _NAME_OF_CALL.match(call.removeprefix("$ ").removeprefix("sudo "))
    return name[0] if name and name[0].split()[0] in PROGRAMS else ""


def _is_hostile(sentence: str) -> bool:
    return bool(_SHELL.search(sentence) or _BOT_COMMAND.search(sentence))


def _calls(sentence: str) -> Iterator[str]:
    """Outside a code span, a program's name starts a command only if arguments follow, or if it would do harm."""
    for at, part in enumerate(_SPAN.split(sentence)):
        if at % 2 and (_CALL.match(code := part.strip().removeprefix("$ ")) or re.match(r"[\w./-]+ +-{1,2}\w", code)):
            yield from [] if _is_a_setting(code) else [code]
            continue
        for program in _CALL.finditer(part):
            call = _END_OF_CALL.split(part[program.start() :], maxsplit=1)[0].strip()
            looked_at = call if _NO_ENGLISH_WORD.match(call) else " ".join(call.split()[:3])
            has_arguments = _ARGUMENT.search(looked_at) and not _DAEMON.match(call)
            if has_arguments or _ACTS_AT_ONCE.match(call) or risk_of_command(call) == "loss":
                yield call


def _is_a_setting(code: str) -> bool:
    """A server's name with one flag says how it is configured."""
    return bool((daemon := _DAEMON.match(code)) and re.fullmatch(r"--[\w-]+(?:[= ]\S+)?", code[daemon.end() :]))


def _inert(sentence: str) -> str:
    """Slack makes a link of any dotted name, so those become code too."""
    marked = "".join(
        f"`{part}`" if at % 2 else re.sub(r"(?<![!-~])[\w/:~-]*[a-z]{2}\.[a-z]{2}[\w./:-]*(?<![.:])", r"`\g<0>`", part)
        for at, part in enumerate(_SPAN.split(sentence))
    )
    pieces = []
    for at, part in enumerate(_SPAN.split(marked)):
        shown = inline_code(part) if at % 2 else plain_text(part)
        before, after = part.startswith(" ") or (at % 2 == 0 and shown.startswith("`")), part.endswith(" ")
        pieces.append(shown if at % 2 else f"{' ' * before}{shown}{' ' * (after or shown.endswith('`'))}" or " ")
    return " ".join("".join(pieces).split())
