"""Tells a program's output from a person's words by their look, since fences are often missing or misplaced."""

import re

KLOG = r"\b[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+"
_SYSLOG = r"\b[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d \S{1,64} [\w.@-]{1,64}(?:\[\d+\])?:"
_EVENT = r"\b(?:Warning|Normal) +[A-Z][A-Za-z]{3,40} +(?:\d|<)"
_PHASE = (
    r"\[(?:(?:ERROR|WARNING) [\w.-]{2,100}|init|preflight|discovery|certs|kubeconfig|kubelet(?:-\w+)?|control-plane"
    r"|etcd"
    r"|wait-control-plane|api-check|apiclient|tlsbootstrap|addons|upgrade(?:/\w+)?|reset|karmada-agent-start)\]"
)
_RECORD_START = re.compile(
    rf"{KLOG}|{_SYSLOG}|{_EVENT}|{_PHASE}|\{{\"(?:level|ts|time)\"|\btime=\"\d"
    rf"|\b\d{{4}}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d"
)
_FLATTENED_START = re.compile(rf"{_SYSLOG}|{KLOG}|{_EVENT}|{_PHASE}|\{{\"(?:level|ts|time)\"|\btime=\"\d")
LOG_RECORD = re.compile(
    rf"{KLOG}|{_SYSLOG}|\w\.go:\d+\]|\"level\":|\blevel=\w|^\W?\d{{4}}[-/]\d\d[-/]\d\d[T ]\d\d:|^panic: "
)
PROMPT = re.compile(
    r"(?:\(\w{1,20}\) )?(?:\[?[\w.-]{1,40}@[\w.-]{1,64}[^$#%\n]{0,120}[$#%] ?|[$#%❯>] "
    r"|➜ +(?:\S+ +(?:git:\S+ +(?:✗ )?)?)??"
    r"(?=(?:sudo|k|kubectl|karmadactl|helm|kind|curl)\b)|PS [^>]{1,120}> ?|(?:ba)?sh-[\d.]+[$#] )"
)
_OUTPUT = re.compile(
    r"`?(?:[Ee]rror(?: from server| execution)?\b[^ ]*[:(]|Error (?:from server \(|response from daemon)"
    r"|ERROR\b|FATA|WARN|INFO\b|panic: |goroutine \d"
    r"|Unable to connect to the s"
    r"|The connection to the server|Unfortunately, an error|Failed to (?:pull|create|list|watch) "
    r"|NAME(?:SPACE)? +[A-Z]|[{}\[\]],?$"
    r"|(?:- )?[a-z][\w./-]*:(?: \S+)?$|\"[\w./-]+\": |--[a-z][\w-]+|(?:[a-z0-9-]+ )?[\w./-]+ \d+/\d+ [A-Z]|[✓✗●] "
    r"|[\w./-]+ (?:created|configured)$"
    r"|(?:[\w.-]+ )?[\w.-]+\[\d+\]: |unable to recognize "
    r"|(?:Name|Namespace|Status|State|Reason|Message|Events|Exit Code|Image|Active|Loaded):\s|This error is likely"
    r"|- The kubelet is |(?:\S{1,2} )?Exiting due to [A-Z])"
)
_CHINESE = re.compile(r"[\u4e00-\u9fff]")
_PERSONAL = re.compile(
    r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me|[Hh]ow|[Ww]hy|[Tt]hanks?|anyone|keeps?|but|however|seems|[Ii]t|this"
    r"|then)\b(?![-/=.]\w)"
)
_MACHINE_PUNCTUATION = re.compile(r'=|": |://|\.go:|\w: \w')
# How programs word a message, and how people do, each with its weight.
_STYLE = tuple(
    (re.compile(expression), weight)
    for expression, weight in (
        (r"^(?:[a-z<\[/][^\s:]{0,80}(?::\d+)?|[A-Z]\w{1,30}[A-Z.]\w{0,40}): \S+ \S", 2),  # cp: cannot create
        (r"[\w\"')\]] ?: ['`\w/{\[]\S* \S|: [A-Z][a-z]+[A-Z]\w+$", 1),  # a chain of errors
        (r"^(?:failed|unable|error|unexpected|invalid|unknown) ", 2),
        (r"^(?:cannot|could not|couldn't|can't|no) ", 0.5),
        (r"^(?:Failed|Unable|Error|Fatal|Cannot|Could not|Couldn't|Unexpected|Invalid|Unknown|Back-off) ", 1),
        (r"^\W{0,2}[a-z]", 0.5),
        (r"^\[(?i:error|warn\w{0,3}|emerg|crit|fatal)\]|^\"[A-Z][^\"]{8,200}\" \w+=|^\d+/\d+ \w+ |[a-z]\(s\) ", 2),
        (r"(?<![^ (=\[])\"[^\s\"]{1,253}\"", 1),  # Go's %q
        (
            r"(?:^| )['\"(]?/[\w.-]+/|\b\d{1,3}(?:\.\d{1,3}){3}\b|\w\([\w/. -]{1,80}\)"
            r"|\b0x[0-9a-f]|\[[\w./ -]+\](?!\()",
            0.5,
        ),
        (
            r"(?i)\b(?:failed|error|cannot|unable|invalid|forbidden|denied|refused|not found|no such|must|exists?)\b",
            0.5,
        ),
        (r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur|me|[Tt]hanks?|anyone|[Hh]i|[Hh]ello)\b(?![-/=.]\w)|\?$|:$", -4),
        (r"(?i)\b(?:how|why|seems?|keeps?|maybe|think|guess|tried|still|says?|shows?|got|gets|getting|fails)\b", -2),
        (r"^(?i:note|edit|update|ps|btw|question|problem|issue|result|solution|summary|context):", -3),
        (r"^(?i:expected|actual|version|env\w*|steps?|e\.g\.?):", -3),
        (r"^(?:[-*] |\d{1,2}[.)] |#|\*\*)|^(?i:when|after|if|but|and|so|also|then|now|it|this|there|same|see)\b", -2),
        (r"`", -0.5),
    )
)
_PRINTED_STYLE = 2
_LONG_LINE = 4000


def is_prose(text: str, fenced: bool) -> bool:
    if _RECORD_START.search(text, 0, 60) or _OUTPUT.match(text) or LOG_RECORD.search(text, 0, 60):
        return False
    if PROMPT.match(text) and not text.startswith("> "):
        return False
    if _CHINESE.search(text):
        return True
    personal = len(_PERSONAL.findall(text))
    punctuation = len(_MACHINE_PUNCTUATION.findall(text))
    if personal <= punctuation if fenced else not personal and punctuation >= 2:
        return False
    return " " not in text or style_of(text) < _PRINTED_STYLE


def style_of(text: str) -> float:
    """Above zero for the wording of a program's message, and below for a person's."""
    return sum(weight for expression, weight in _STYLE if expression.search(text))


def starts_record(text: str) -> bool:
    return bool(_RECORD_START.match(text) or PROMPT.match(text) or _OUTPUT.match(text))


def starts_log_record(text: str) -> bool:
    return bool(_RECORD_START.match(text) or PROMPT.match(text))


def split_records(text: str) -> list[str]:
    """Output that was flattened onto one line, as its records. A journal's prefix stays with its record."""
    if len(text) <= 120:
        return [text]
    pieces = []
    start = 0
    for match in _FLATTENED_START.finditer(text):
        if match.start() - start > 40 and not _is_prefix(text[start : match.start()]):
            pieces.append(text[start : match.start()].strip())
            start = match.start()
    pieces.append(text[start:])
    # Overlapping windows keep every later step linear without cutting a message in two.
    return [
        piece[at : at + _LONG_LINE] for piece in pieces for at in range(0, max(1, len(piece) - 500), _LONG_LINE - 500)
    ]


def _is_prefix(text: str) -> bool:
    return len(text) < 160 and text.rstrip().endswith(("]:", "stderr F", "stdout F", '"', "=", "preflight:"))
