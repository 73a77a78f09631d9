"""Recovers what a person typed from what Slack delivers: link wrapping, escapes and rich-text blocks are undone."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.snapshot.describe import aligned
from handlers.slack.payloads import Element, Message

_MARKUP = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_CODE_OR_QUOTE = re.compile(r"```.*?```|`[^`\n]*`|^&gt;[^\n]*", re.DOTALL | re.MULTILINE)
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_STYLE_MARKS = {"code": "`", "italic": "_", "bold": "*", "strike": "~"}
_BOLD_LABEL = re.compile(r"^(- )?\*([^*\n]+)\*(?=:|$)", re.MULTILINE)
_OWN_MENTION = "\ud800"  # no text holds it, once it is storable


@dataclass(frozen=True)
class TextEvidence:
    text: str  # Markdown, without the mention of the bot
    mentions_bot: bool


def read_message(message: Message, bot_user: str) -> TextEvidence:
    rich = [block for block in message.blocks or () if block.type == "rich_text"]
    text = from_rich_text(rich, bot_user) if rich else _from_mrkdwn(message.text or "", bot_user)
    forwarded = [unwrap(each.text) for each in message.attachments or () if each.is_share and each.text]
    pasted = (block for each in message.attachments or () if not each.from_url for block in each.blocks or ())
    tables = [_table(block) for block in (*(message.blocks or ()), *pasted) if block.type == "table" and block.rows]
    without_mention = re.sub(f"{_OWN_MENTION}[:,]? ?", "", text)
    return TextEvidence("\n".join([without_mention, *tables, *forwarded]).strip("\n").rstrip(), _OWN_MENTION in text)


def unwrap(text: str) -> str:
    """Markup comes off before escapes, or a typed `<a|b>` would be taken for a link."""
    plain = _MARKUP.sub(_unwrapped, storable(text))
    return plain.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("", text)


def from_rich_text(blocks: Iterable[Element], bot_user: str | None = None) -> str:
    parts = (_part(part, bot_user) for block in blocks for part in block.elements)
    return "\n".join(part.removesuffix("\n") for part in parts)


def _from_mrkdwn(text: str, bot_user: str) -> str:
    """A mention inside code or a quote is not addressed to the bot."""
    mention = re.compile(rf"<@{re.escape(bot_user)}(?:\|[^<>]*)?>")
    outside_code = _CODE_OR_QUOTE.sub(lambda code: " " * len(code[0]), text)
    if found := mention.search(outside_code):
        return unwrap(text[: found.start()]) + _OWN_MENTION + unwrap(text[found.end() :])
    return unwrap(text)


def _unwrapped(markup: re.Match[str]) -> str:
    target, label = markup.groups()
    if target[0] in "@#":
        return target[0] + (label or target[1:])
    if target[0] == "!":
        return label or f"@{target[1:]}"
    return _link(target, label)


def _link(url: str, label: str | None) -> str:
    """Slack makes a link of every host name and address. Its label is then what was typed."""
    if not label:
        return url
    bare = url.partition(":")[2].removeprefix("//")
    if "…" in label and bare.startswith(label.partition("…")[0]):  # the composer shortens a long address
        return url
    typed = label.lower().rstrip("/")
    is_automatic = typed in (url.lower().rstrip("/"), bare.lower().rstrip("/")) or url.startswith("tel:")
    return label if is_automatic else f"[{label}]({url})"


def _table(table: Element) -> str:
    """In columns, as kubectl prints, since that is what patterns read."""
    width = max(map(len, table.rows))
    rows = [[" ".join(_cell(cell).split()) for cell in row] + [""] * (width - len(row)) for row in table.rows]
    return f"```\n{aligned(rows)}\n```"


def _cell(cell: Element | None) -> str:
    if cell is None:
        return ""
    if cell.elements:
        return (" " if cell.type in ("rich_text", "rich_text_list") else "").join(map(_cell, cell.elements))
    return _leaf(cell) or (storable(str(cell.value)) if cell.value is not None else "")


def _part(part: Element, bot_user: str | None) -> str:
    if part.type == "rich_text_preformatted":
        return "```\n" + "".join(map(_leaf, part.elements)).strip("\n") + "\n```"
    if part.type == "rich_text_quote":
        return "\n".join(f"> {line}" for line in _inline(part.elements, None).split("\n"))
    if part.type == "rich_text_list":
        return "\n".join(
            "  " * part.indent + (f"{number}. " if part.style == "ordered" else "- ") + _inline(item.elements, bot_user)
            for number, item in enumerate(part.elements, part.offset + 1)
        )
    return _inline(part.elements, bot_user)


def _inline(elements: Sequence[Element], bot_user: str | None) -> str:
    """Styles turn back into their marks: `*v1.Pod*` and `_name_` in a log were never meant as styles."""
    pieces, open_marks = [], ""
    for element in elements:
        style = element.style if isinstance(element.style, dict) else {}
        marks = "".join(mark for name, mark in _STYLE_MARKS.items() if style.get(name))
        if marks != open_marks:
            pieces += [open_marks, marks[::-1]]
            open_marks = marks
        addresses_bot = bot_user and element.user_id == bot_user and "`" not in marks
        pieces.append(_OWN_MENTION if addresses_bot else _leaf(element))
    text = "".join([*pieces, open_marks])
    has_bold = any("*" in piece for piece in pieces if len(piece) <= len(_STYLE_MARKS))
    return _BOLD_LABEL.sub(r"\1**\2**", text) if has_bold else text


def _leaf(element: Element) -> str:
    text = element.text if isinstance(element.text, str) else None
    match element.type:
        case "link":
            typed = _link(element.url or "", text)
        case "emoji":
            typed = f":{element.name}:"  # as in the address fd00:100:0::1
        case "user" | "usergroup" | "broadcast":
            typed = f"@{element.user_id or element.usergroup_id or element.range}"
        case "channel":
            typed = f"#{element.channel_id}"
        case "color":
            typed = str(element.value)
        case _:
            typed = text or element.fallback or element.url or ""
    return storable(typed)
