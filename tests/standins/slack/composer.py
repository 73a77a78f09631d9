"""What Slack makes of typed text: escapes, links around host names, emoji, rich text, and cuts in a long paste."""

import re

MAX_MESSAGE_LENGTH = 4000

_TOKEN = re.compile(
    r"(?P<user><@U\w+>)|(?P<url>\bhttps?://[^\s<>|\"'`]*[\w/])"
    r"|(?P<mail>\b\w+@[a-z0-9-]+\.(?:com|io|org)\b)"
    r"|(?P<host>(?<![\w./@-])(?:[a-z0-9-]+\.)+(?:io|com|org|net|sh|dev|cn)\b(?:/[\w/.-]*\w)?)"
    r"|(?P<emoji>:(?:100|1234|x|smile):)"
)
_CODE_BLOCK = re.compile(r"^ *```[a-z]*\n(.*?)\n *```$\n?", re.DOTALL | re.MULTILINE)
_STYLED = re.compile(r"(?<![\w*`])(?:`(?P<code>[^`\n]+)`|\*\*(?P<bold>[^*`\n]+)\*\*|_(?P<italic>[^_*`\n]+)_)(?![\w*`])")


def composed(typed, *, rich=True):
    """A message's `text` and `blocks`."""
    return {"text": wrapped(typed), **({"blocks": [rich_text(typed)]} if rich and typed else {})}


def wrapped(typed):
    def escaped(text):
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

    forms = {"url": "<{0}>", "host": "<http://{0}|{0}>", "mail": "<mailto:{0}|{0}>"}
    return "".join(
        text if kind == "user" else forms.get(kind, "{0}").format(escaped(text)) for kind, text in _spans(_TOKEN, typed)
    )


def rich_text(typed):
    parts = []
    for position, text in enumerate(_CODE_BLOCK.split(typed)):
        if text and position % 2:
            parts.append({"type": "rich_text_preformatted", "elements": _leaves(text), "border": 0})
        elif text:
            leaves = [leaf for style, run in _spans(_STYLED, text) for leaf in _leaves(run, style)]
            parts.append({"type": "rich_text_section", "elements": leaves})
    return {"type": "rich_text", "block_id": "b1", "elements": parts}


def pieces(typed):
    """Cut between lines where there is a break late enough. A code block is closed, and opened again."""
    while len(typed) > MAX_MESSAGE_LENGTH:
        cut = typed.rfind("\n", 3200, MAX_MESSAGE_LENGTH - 20)
        head, typed = (
            (typed[:cut], typed[cut + 1 :]) if cut > 0 else (typed[:MAX_MESSAGE_LENGTH], typed[MAX_MESSAGE_LENGTH:])
        )
        if len(re.findall(r"(?m)^ *```", head)) % 2:
            head, typed = f"{head}\n```", f"```\n{typed}"
        yield head
    yield typed


def _leaves(text, style=None):
    forms = {
        "user": lambda text: {"type": "user", "user_id": text[2:-1]},
        "url": lambda text: {"type": "link", "url": text},
        "host": lambda text: {"type": "link", "url": f"http://{text}", "text": text},
        "mail": lambda text: {"type": "link", "url": f"mailto:{text}", "text": text},
        "emoji": lambda text: {"type": "emoji", "name": text.strip(":")},
        None: lambda text: {"type": "text", "text": text},
    }
    return [forms[kind](part) | ({"style": {style: True}} if style else {}) for kind, part in _spans(_TOKEN, text)]


def _spans(expression, text):
    position = 0
    for match in expression.finditer(text):
        if match.start() > position:
            yield None, text[position : match.start()]
        yield match.lastgroup, match[match.lastgroup]
        position = match.end()
    if text[position:]:
        yield None, text[position:]


def pasted_table(*rows):
    """A message's `attachments` after cells were pasted. The header is rich text, and an empty cell is null."""

    def cell(value):
        if isinstance(value, int):
            return {"type": "raw_number", "value": value}
        return {"type": "raw_text", "text": value} if value else None

    header = [rich_text(f"**{name}**") for name in rows[0]]
    table = {"type": "table", "rows": [header, *([cell(value) for value in row] for row in rows[1:])]}
    return [{"id": 1, "fallback": "[no preview available]", "blocks": [table]}]
