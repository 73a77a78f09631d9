"""Values that a flag, variable or key declares to be secret."""

import re
from collections.abc import Iterator

from bot.redaction.labelled import DESCRIBES
from bot.redaction.spans import Kind, Span
from bot.redaction.values import (
    NEXT_PARAMETER,
    Value,
    decode_base64,
    is_location,
    is_placeholder,
    looks_chosen,
    looks_generated,
    read_value,
)

# The last word of a name, then what leads to its value. It runs on the text in lower case.
_NAME_ENDING = re.compile(
    r"""(?:pass(?:word|wd|phrase|)|pwd|token|secret|key(?:-?data|)|auth|密码|口令)
    (?P<qualifier>(?:[_.-][a-z0-9]{1,20}){1,3}(?=\\{0,7}["']?[ ]?[:=])|)    # as in DB_PASSWORD_PROD
    (?P<separator>
        \\{0,7}["']?,?[\s>]{0,60}\\{0,7}["']?value\\{0,7}["']?:[ ]{0,4}    # an entry of a container's env
      | :[ ]{1,4}[|>][-+]?\n[ \t>]{1,60}                                   # a YAML block scalar
      | (?:\\{0,7}["']|\*\*)?[ \t]{0,4}(?::=|=>|:(?:\*\*(?=[ ]))?)[ \t]{0,60}
      | \\{0,7}["']?(?:[ ]{1,20}=[ ]{1,4}|=)
      | ",[ ]?(?=") | \n[ \t]{0,40}-[ ] | \n[ \t]{2,40} | [ ]{1,4}         # a flag's next argument
    )""",
    re.VERBOSE,
)
# An entry of a container's env, with its two keys the other way round.
_VALUE_FIRST = re.compile(
    r"""(?:- |\{\s{0,40}\\{0,7}"?)value\\{0,7}"?: ?(?P<value>[^\s,]{1,500}+),?"""
    r"""[\s>]{0,60}\\{0,7}"?name\\{0,7}"?: ?\\{0,7}["']?"""
    r"(?P<name>[\w.-]{1,120})"
)
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyz0123456789_.-"
_KINDS: tuple[tuple[Kind, str], ...] = (
    (
        "password",
        r"password|passwd|passphrase|(?:[-_.]|db|sql|pg|root|admin|user|store|key|require)(?:pass|pwd)|masterauth|密码|口令",
    ),
    ("private key", r"key-?data|private[-_]?key"),
    ("certificate key", r"certificate[-_]?key"),
    ("encryption key", r"encryption[-_]?key"),
    ("cloud credential", r"(?:access|account)[-_]?key(?:[-_]?secret)?"),
    ("API key", r"(?:api|secret|auth|license|signing)[-_]?key"),
    ("bootstrap token", r"token-secret"),
    ("token", r"(?<!page)(?<!page_)(?<!next)(?<!continue)(?<!initial.cluster.)token"),
    ("secret", r"secret"),
    ("registry credential", r"(?<![a-z-])auth"),
)
_NAME = re.compile("(?:" + "|".join(f"({ending})" for _, ending in _KINDS) + ")$")
_NEVER_A_RESOURCE = re.compile(r"(?:client|signing|app|jwt|token|shared)[-_]?secret$|webhook_secret$")
_ENCRYPTION_PROVIDER = re.compile(r"aescbc|aesgcm|secretbox|encryptionconfig")

# Words that follow "password:" in a message, or "--password" in a sentence.
_PROSE = re.compile(
    r"""(?:a|an|and|access|argument|authentication|bad|can|cannot|connection|context|could|denied|does|empty|eof|error
    |expired|failed|field|flag|for|forbidden|from|has|in|incorrect|instead|invalid|is|missing|must|not|of|on|open
    |option|optional|or|parameter|permission|please|required|secrets|should|sorry|that|the|this|timeout|to|too|unable
    |unauthorized|undefined|unexpected|unknown|unset|value|via|warning|was|when|will|with|wrong|x509)[:.!]?$""",
    re.IGNORECASE | re.VERBOSE,
)
_COMPLAINT = re.compile(r"fail|err|cannot|unable|could|invalid")
_VALUE_ENDS = re.compile(r"""[ \t]{0,40}(?:\n|$|#|[,}\]"`]|\\n)| [\w.-]{1,60}:\s""")
_MORE_WORDS = re.compile(r"""(?: [^\s:#"'`|\ufffc]{1,40}){1,8}(?=[ \t]{0,40}(?:\n|$|#))""")
_ENOUGH_TO_JUDGE = 128  # a harmless value is searched again for keys, so reading all of it would be slow


def find_assigned_secrets(text: str) -> Iterator[Span]:
    lowered = text.lower()
    configures_encryption = _ENCRYPTION_PROVIDER.search(lowered) is not None
    yield from _values_before_names(text)
    position = 0
    while match := _NAME_ENDING.search(lowered, position):
        separator = match["separator"]
        name_end = position = match.start("qualifier")
        lead = lowered[max(0, name_end - 120) : name_end].rpartition("\n")[2]
        before = lead.rstrip(_NAME_CHARACTERS)
        name = lead[len(before) :] or lead[-2:]
        assigns = ":" in separator or "=" in separator
        if not (assigns or name.startswith("-")) or (before.endswith("/") and "=" not in separator):
            continue
        if not (named := _NAME.search(name)):
            continue
        kind = _KINDS[(named.lastindex or 1) - 1][0]
        if name == "secret" and configures_encryption:
            kind = "encryption key"
        beginning = read_value(text, match.end(), _ENOUGH_TO_JUDGE)
        value = _without_next_parameter(beginning)
        if is_placeholder(value.text) or is_location(value.text) or value.text.startswith("-"):
            continue
        if qualifier := match["qualifier"]:
            end = (
                value.end
                if kind == "password" and looks_chosen(value.text) and not DESCRIBES.search(qualifier)
                else None
            )
        elif kind == "password":
            end = _password_end(text, value, before, separator)
        else:
            end = value.end if _is_credential(kind, name, value, separator) else None
        if end is not None:
            # Reading on past the next parameter would scan a long query string again for each secret in it.
            is_whole = value != beginning and value.start == match.end()
            position = end if is_whole else max(end, _without_next_parameter(read_value(text, match.end())).end)
            yield Span(value.start, position, kind)


def _values_before_names(text: str) -> Iterator[Span]:
    for entry in _VALUE_FIRST.finditer(text) if "value" in text else ():
        if named := _NAME.search(name := entry["name"].lower()):
            kind, value = _KINDS[(named.lastindex or 1) - 1][0], read_value(text, entry.start("value"))
            is_harmless = is_placeholder(value.text) or is_location(value.text)
            if not is_harmless and (kind == "password" or _is_credential(kind, name, value, "value")):
                yield Span(value.start, value.end, kind)


def _without_next_parameter(value: Value) -> Value:
    parameter = None if value.quoted else NEXT_PARAMETER.search(value.text)
    return value._replace(text=value.text[: parameter.start()]) if parameter else value


def _password_end(text: str, value: Value, before: str, separator: str) -> int | None:
    """People choose words as passwords, so only the surroundings tell one from the rest of a message."""
    if value.quoted or "=" in separator:
        return value.end
    if _PROSE.match(value.text) or value.text.endswith(":"):
        return None
    if ":" not in separator:
        return value.end
    if not before.strip(" \t>-") and (words := _MORE_WORDS.match(text, value.end)):
        return words.end()
    if _COMPLAINT.search(before) and separator.endswith(" "):
        return value.end if looks_generated(value.text) else None
    return value.end if not value.text.isalpha() or _VALUE_ENDS.match(text, value.end) else None


def _is_credential(kind: Kind, name: str, value: Value, separator: str) -> bool:
    if kind == "registry credential":
        login = decode_base64(value.text)
        return len(login) > 4 and b":" in login and login.isascii() and login.decode().isprintable()
    if looks_generated(value.text):
        return kind != "secret" or len(value.text) >= 16 or not value.text.islower() or _holds_no_name(name)
    # A value that someone chose counts only where it cannot be a resource's name or the rest of a message.
    if len(value.text) < 6 or " " in value.text or _PROSE.match(value.text):
        return False
    if kind == "secret":
        return _holds_no_name(name) and ("=" in separator or value.quoted)
    stated = "=" in separator or separator.startswith(('"', "\\")) or "value" in separator
    return stated and kind in ("token", "bootstrap token", "cloud credential", "API key")


def _holds_no_name(name: str) -> bool:
    return _NEVER_A_RESOURCE.search(name) is not None
