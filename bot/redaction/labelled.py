"""Random-looking values that stand near a word for a secret, in any syntax and in prose."""

import re
from collections.abc import Iterator

from bot.redaction.identifiers import unexplained_stretches
from bot.redaction.randomness import PROBABLE, SUSPECT
from bot.redaction.spans import Kind, Span
from bot.redaction.values import NEXT_PARAMETER

_LABELS: tuple[tuple[Kind, str], ...] = (
    ("password", r"pass(?:word|wd|phrase|code)|(?<!by)(?<!com)pass(?![a-z])|pwd|(?<![a-z])pw\b|密码|密碼|口令"),
    ("token", r"token|bearer|jwt|cookie|令牌"),
    (
        "API key",
        r"(?:api|app|access|secret|private|master|license|admin|encrypt\w{0,3}|sign\w{0,3})[-_ ]?key|密钥|秘钥|密鑰",
    ),
    ("secret", r"secret|credential|creds\b|auth(?:orization)?(?![a-z])|(?<![a-z])(?:psk|salt|sk)\b|_key\b|凭证|凭据"),
)
_LABEL = re.compile("(?=[abcejlmpst_密口令秘凭])(?:" + "|".join(f"({words})" for _, words in _LABELS) + ")")
# The rest of the name, and then what may stand between a label and its value.
_LEAD = re.compile(
    r"""(?P<rest>[a-z0-9_.-]{0,40}+)
    (?P<link>
        (?:\\{0,7}["'`*\])]){0,3}[ \t]{0,40}(?::=|=>|->|[:=>]|,(?=[ ]?["']))[ \t]{0,40}
        (?:\n[ \t>]{0,40}(?=\S+[ \t]*(?:\n|$)))?
      | (?:[ ][a-z'-]{1,20}){0,4}?[ ](?:is|was|are|to|as|be)[ :]{1,3}(?:now[ ])?
      | (?:[ ]\(?[a-z'-]{1,20}\)?){1,3}:[ ]{1,4}
      | [ ]?[\u4e00-\u9fff]{0,6}[是为成][ :]{0,3}
      | (?P<bare>[ \t]{1,40}|[ ]?\(|(?<=[\u4e00-\u9fff]))
    )
    (?:\\{0,7}["'`*]){0,3}(?P<value>[!#-&(-\[\]-_a-~]{8,1000})""",
    re.VERBOSE,
)
# After one of these, the value says something about a secret.
DESCRIBES = re.compile(
    r"(?:name|ref|file|path|dir|url|uri|endpoint|addr|host|type|mode|method|policy|provider|ttl|time"
    r"|expir\w{0,6}|length|(?<![a-z])u?id|hash|sum|digest|fingerprint|version"
    r"|namespace|volume|user|public|pub|accessor|not found)s?(?![a-z])"
)
_PAGING = re.compile(
    r"(?:page|next|continue|continuation|cluster|idempotency|client(?=token)"
    r"|request(?=token)|public|pull|checksum/|hash/)[-_ ]?$"
)
_RESOURCE_NAME = re.compile(r"[a-z0-9][a-z0-9./-]*")
_ASSIGNED_ELSEWHERE = re.compile(r"[=/]|sha\d{1,3}:")


def find_labelled_secrets(text: str) -> Iterator[Span]:
    lowered = text.lower()
    position = 0
    while label := _LABEL.search(lowered, position):
        position = label.end()
        lead = _LEAD.match(lowered, position)
        if not lead or DESCRIBES.search(lead["rest"] + lead["link"]):
            continue
        before = lowered[max(0, label.start() - 40) : label.start()]
        if _PAGING.search(before) or (len(lead["rest"]) > 1 and lead["bare"] is not None):
            continue
        start, end = lead.span("value")
        if parameter := NEXT_PARAMETER.search(text, start, end):
            end = parameter.start()
        position = max(position, end - 100)  # or a long value that is full of labels would be read again for each
        stretches = unexplained_stretches(text, start, end, labelled=True)
        if not stretches or _ASSIGNED_ELSEWHERE.search(text, start + 1, stretches[0].start):
            continue
        end = stretches[0].end
        is_name = _RESOURCE_NAME.fullmatch(text, start, end) is not None
        if is_name and label[0] in ("secret", "credential") and not (lead["rest"].strip("s") or before.endswith("_")):
            continue  # Kubernetes has Secrets, and their names can be generated
        if is_name and lead["bare"] is not None and (start < stretches[0].start or before.endswith(("-", "/", "."))):
            continue
        if stretches[0].score >= (SUSPECT if lead["bare"] is None and not is_name else PROBABLE):
            position = end
            yield Span(start, end, _LABELS[(label.lastindex or 1) - 1][0])
