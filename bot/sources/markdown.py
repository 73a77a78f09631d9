"""Reads a Markdown or MDX page as sections of plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.errors import InputError

_PARSER = MarkdownIt("commonmark").enable("table")
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$", re.DOTALL | re.MULTILINE)
_TOML_SCALAR = re.compile(r"""^(\w+) *= *["']?([^"'\n]*)""", re.MULTILINE)
_MAX_FRONT_MATTER = 20_000
# What the site generators act on and never show: MDX imports, admonition marks, Hugo shortcodes and MDX comments.
_DIRECTIVE = re.compile(
    r"^(?:import .{1,300} from ['\"].*|export (?:const|default) .*| *:::.*| *(?:!!!|\?\?\?\+?|===) .*)$"
    r"|\{\{[<%][^{}\n]{0,500}[>%]\}\}|\{/\*[^{}\n]{0,500}\*/\}",
    re.MULTILINE,
)
_OWN_ANCHOR = re.compile(r"\{:? ?#([\w-]{1,200}) ?\}$")
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,1000}>")
_UNSHOWN_HTML = ("<!--", "<script", "<style")


@dataclass(frozen=True)
class Paragraph:
    text: str
    links: tuple[str, ...] = ()
    listed: bool = False  # it is in a list or a table


@dataclass
class Section:
    headings: tuple[str, ...]  # from the outermost down; empty for the text before the first heading
    anchor: str = ""  # only if the heading names its own
    paragraphs: list[Paragraph] = field(default_factory=list)
    code: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Document:
    meta: dict[str, str]  # the front matter's plain values
    sections: list[Section]


def read_document(text: str) -> Document:
    """Raises InputError for front matter that cannot be read."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    front = _FRONT_MATTER.match(text)
    meta = _meta(front[1], front[2]) if front else {}
    return Document(meta, list(_sections(_PARSER.parse(_DIRECTIVE.sub("", text[front.end() if front else 0 :])))))


def _meta(fence: str, text: str) -> dict[str, str]:
    if fence == "+++":
        return dict(_TOML_SCALAR.findall(text))
    try:
        values = yaml.load(text[:_MAX_FRONT_MATTER], yaml.BaseLoader)  # every scalar stays a string
    except (yaml.YAMLError, RecursionError):
        raise InputError("its front matter is not valid YAML") from None
    pairs = values.items() if isinstance(values, dict) else ()
    return {key: " ".join(value.split()) for key, value in pairs if isinstance(value, str)}


def _sections(tokens: Sequence[Token]) -> Iterator[Section]:
    section = Section(())
    trail: list[tuple[str, str]] = []
    row: list[Paragraph] = []
    for at, token in enumerate(tokens):
        opener = tokens[at - 1]
        if token.type == "inline" and opener.type == "heading_open":
            yield section
            heading = _paragraph(token).text
            anchor = _OWN_ANCHOR.search(heading)
            trail = [each for each in trail if each[0] < opener.tag]
            trail.append((opener.tag, heading[: anchor.start()].strip() if anchor else heading))
            section = Section(tuple(name for _, name in trail), anchor[1] if anchor else "")
        elif token.type == "inline" and opener.type == "paragraph_open":
            section.paragraphs += filter(lambda each: each.text, [_paragraph(token, listed=opener.level > 1)])
        elif token.type == "inline":
            row.append(_paragraph(token))
        elif token.type == "tr_close":
            links = tuple(link for cell in row for link in cell.links)
            section.paragraphs.append(Paragraph(" | ".join(cell.text for cell in row), links, listed=True))
            row = []
        elif token.type in ("fence", "code_block"):
            section.code.append(token.content)
        elif token.type == "html_block" and not token.content.lstrip().lower().startswith(_UNSHOWN_HTML):
            shown = " ".join(_TAG.sub(" ", token.content).split())
            section.paragraphs += [Paragraph(shown)] if shown else []
    yield section


def _paragraph(token: Token, *, listed: bool = False) -> Paragraph:
    parts = token.children or []
    words = (
        part.content if part.type in ("text", "code_inline") else " " * part.type.endswith("break") for part in parts
    )
    links = tuple(str(part.attrs["href"]) for part in parts if part.type == "link_open")
    return Paragraph(" ".join("".join(words).split()), links, listed)
