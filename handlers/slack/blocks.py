"""Markdown as Block Kit, within Slack's limits.

Everything becomes rich text, whose strings Slack shows as they are: nothing in them can mention anyone, and a host
name in a command does not turn into a link.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from handlers.slack.markup import escape

Block = dict[str, Any]

MAX_BLOCKS = 45  # of Slack's 50; the rest is for buttons and footers
MAX_IN_BLOCK = 3000
MAX_IN_MESSAGE = 11_000  # as JSON; Slack refuses blocks from about 13,000
_MAX_SUMMARY_LENGTH = 300
_MAX_QUOTED_LINE_LENGTH = 500
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_STYLES = {"strong": "bold", "em": "italic"}


def from_markdown(markdown: str, shortened: str) -> list[Block]:
    """What does not fit is left out from there on, and `shortened` says so. Half a command is never shown."""
    blocks: list[Block] = []
    room = MAX_IN_MESSAGE
    for part in _parts(SyntaxTreeNode(_MARKDOWN.parse(markdown)).children):
        block = {"type": "rich_text", "elements": [part]}
        room -= len(json.dumps(block, ensure_ascii=False))
        if room < 0 or len(blocks) == MAX_BLOCKS or len(_text_of(part)) > MAX_IN_BLOCK:
            return [*blocks, context(shortened)]
        blocks.append(block)
    return blocks


def fits(markdown: str) -> bool:
    return context("") not in from_markdown(markdown, "")


def message(blocks: Sequence[Block]) -> dict[str, Any]:
    """The arguments for a post. `text` is what notifications show."""
    summary = escape(_text_of(blocks[0])[:_MAX_SUMMARY_LENGTH])
    quiet = {"mrkdwn": False, "parse": "none", "link_names": False, "unfurl_links": False, "unfurl_media": False}
    return {"text": summary, "blocks": list(blocks), **quiet}


def plain(text: str) -> dict[str, Any]:
    return {"type": "plain_text", "text": text, "emoji": False}


def context(text: str) -> Block:
    return {"type": "context", "elements": [plain(text)]}


def buttons(labels: dict[str, str], value: str) -> Block:
    """`labels` is by action id."""
    elements = [
        {"type": "button", "action_id": id_, "text": plain(text), "value": value} for id_, text in labels.items()
    ]
    return {"type": "actions", "elements": elements}


def _text_of(element: Block) -> str:
    return element.get("text") or "".join(map(_text_of, element.get("elements", ())))


def _parts(nodes: Iterable[SyntaxTreeNode], kind: str = "rich_text_section", prefix: str = "") -> Iterator[Block]:
    """Slack's lists cannot hold code, so a list item's number or bullet is text."""
    for node in nodes:
        if node.type in ("paragraph", "heading"):
            inline = _inline(node.children[0].children, {"bold": True} if node.type == "heading" else {})
            if elements := [*_text(prefix, {}), *inline]:
                yield {"type": kind, "elements": elements}
        elif node.type in ("fence", "code_block") and node.content.strip():
            code = node.content.rstrip("\n")
            yield {
                "type": "rich_text_preformatted",
                "elements": [*_text(_quoted(code) if node.info == "text" else code, {})],
            }
        elif node.type == "blockquote":
            yield from _parts(node.children, "rich_text_quote")
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
                yield from _parts(item.children, kind, f"{number}. " if node.type == "ordered_list" else "• ")
        prefix = ""


def _quoted(lines: str) -> str:
    """Evidence can be cut, unlike a command."""
    cut = "\n".join(_cut(line, _MAX_QUOTED_LINE_LENGTH) for line in lines.split("\n"))
    return _cut(cut, MAX_IN_BLOCK)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _inline(nodes: Iterable[SyntaxTreeNode], style: dict[str, bool]) -> Iterator[Block]:
    for node in nodes:
        if node.type in _STYLES:
            yield from _inline(node.children, style | {_STYLES[node.type]: True})
        elif node.type == "link":
            url, label = str(node.attrs["href"]), "".join(map(_text_of, _inline(node.children, {})))
            label = f"[{label}]" if label.isdigit() else label  # a lone digit is hard to see and to hit
            is_web = url.startswith(("https://", "http://"))
            yield from [{"type": "link", "url": url, "text": label or url}] if is_web else _text(label, style)
        elif node.type in ("softbreak", "hardbreak"):
            yield from _text(" " if node.type == "softbreak" else "\n", style)
        else:
            yield from _text(node.content, style | {"code": True} if node.type == "code_inline" else style)


def _text(text: str, style: dict[str, bool]) -> Iterator[Block]:
    if text:  # Slack refuses an empty one
        yield {"type": "text", "text": text, **({"style": style} if style else {})}
