"""The files of one docs source, as pages to search and fixes to match."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote

from msgspec import Struct

from bot.errors import InputError
from bot.sources.description import Description
from bot.sources.markdown import Document, Section, read_document
from bot.sources.site import ADDRESS, PAGE_SUFFIXES, Site, site_of

_PASSAGE_CHARACTERS = 600  # what the embedding model reads well at once
_MAX_CODE_CHARACTERS = 20_000
_MAX_NAME = 200
_RELEASE_NOTES = re.compile(
    r"(?:^|/)(?:(?:change[-_]?logs?|release[-_]?notes)[^/]*(?:/|\.mdx?$)|releases/[^/]*\d\.\d)", re.IGNORECASE
)
_VERSION = re.compile(r"(?<![\d.])(\d{1,4}\.\d{1,4})(\.\d{1,4})?(-(?:alpha|beta|rc|pre))?", re.IGNORECASE)
_RELEASE_HEADING = re.compile(r"(?:(?!since|from)[A-Za-z]+ ){0,2}\[?v?(?=\d+\.\d)", re.IGNORECASE)
_FIX = re.compile(r"\b(?:bug ?)?fix(?:e[sd])?\b|修复", re.IGNORECASE)
_CREDITS = re.compile(r"\s*[(（] ?(?:#\d|@|https?://).*$")


class Passage(Struct, frozen=True, array_like=True):
    """A few paragraphs of one section."""

    headings: tuple[str, ...]
    anchor: str
    paragraphs: tuple[str, ...]
    code: str = ""


class Page(Struct, frozen=True):
    key: str  # the same for its translations
    language: str  # "en", "zh", ...
    path: str
    url: str
    title: str
    passages: tuple[Passage, ...]
    links: tuple[str, ...]  # the names of the pages that it links to


class Fix(Struct, frozen=True):
    """An entry of the release notes."""

    version: str
    text: str
    path: str
    url: str


class Corpus(Struct, frozen=True):
    name: str
    product: str
    pages: tuple[Page, ...]
    fixes: tuple[Fix, ...]
    problems: tuple[str, ...]  # one line for each file that was left out


def is_release_notes(path: str) -> bool:
    return bool(_RELEASE_NOTES.search(path))


def read_corpus(texts: dict[str, str], description: Description, prefix: str = "") -> Corpus:
    """`texts` has the pages and the site's configuration, by path. Results have the path without `prefix`."""
    files = {path: text for path, text in texts.items() if path.endswith(PAGE_SUFFIXES)}
    site = site_of(texts, files)
    site = replace(site, url=(description.url or site.url).rstrip("/"))
    site = site if description.route is None else replace(site, route=description.route)
    notes_url = (description.release_notes_url or "").rstrip("/")
    pages: list[Page] = []
    fixes: list[Fix] = []
    problems = []
    for path, text in sorted(files.items()):
        if not (site.place(path) or is_release_notes(path)):
            continue
        try:
            document = read_document(text)
        except InputError as error:
            problems.append(f"{path}: {error}")
            continue
        if "true" in (document.meta.get("draft"), document.meta.get("unlisted")):
            continue
        place = site.place(path)
        url = site.address(path, place, document.meta) if place else ""
        if description.source_url and not url:
            url = f"{description.source_url.rstrip('/')}/{quote(path)}"
        shown = path.removeprefix(prefix)
        if is_release_notes(path):
            if not (place and place.language):
                url = f"{notes_url}/{quote(posixpath.basename(path))}" if notes_url else url
                fixes += _fixes(shown, url, document, Site() if notes_url else site)
        elif place and (page := _page(shown, url, place.key, place.language[:2] or "en", document, site)).passages:
            pages.append(page)
    return Corpus(description.name, description.product, tuple(pages), tuple(fixes), tuple(problems))


def _anchored(document: Document, site: Site) -> list[Section]:
    opening, *rest = document.sections
    anchors = site.anchors(section.headings[-1] for section in rest)
    return [opening, *(replace(each, anchor=each.anchor or made) for each, made in zip(rest, anchors, strict=True))]


def _page(path: str, url: str, key: str, language: str, document: Document, site: Site) -> Page:
    sections = _anchored(document, site)
    first_heading = sections[1].headings[0] if sections[1:] else ""
    title = (document.meta.get("title") or first_heading or posixpath.basename(key))[:_MAX_NAME]
    links = (link for each in sections for paragraph in each.paragraphs for link in paragraph.links)
    names = dict.fromkeys(
        posixpath.basename(re.sub(r"(?:\.mdx?)?/?(?:#.*)?$", "", link[:500], count=1)) for link in links
    )
    passages = tuple(passage for section in sections for passage in _passages(section, title))
    return Page(key, language, path, url, title, passages, tuple(names))


def _passages(section: Section, title: str) -> Iterator[Passage]:
    headings = tuple(heading[:_MAX_NAME] for heading in section.headings if heading != title)
    anchor = section.anchor if headings else ""
    code = "\n".join(section.code)[:_MAX_CODE_CHARACTERS]
    held: list[str] = []
    for paragraph in section.paragraphs:
        if held and sum(map(len, held)) + len(paragraph.text) > _PASSAGE_CHARACTERS:
            yield Passage(headings, anchor, tuple(held), code)
            held, code = [], ""
        held.append(paragraph.text)
    if held or code:
        yield Passage(headings, anchor, tuple(held), code)


def _fixes(path: str, url: str, document: Document, site: Site) -> Iterator[Fix]:
    """A pre-release is left out: its entries come again in the release."""
    for section in _anchored(document, site):
        named = [heading for heading in section.headings if _RELEASE_HEADING.match(heading)]
        version = next(filter(None, map(_VERSION.search, [*named, document.meta.get("title", ""), path])), None)
        if not version or version[3]:
            continue
        under_fixes = any(map(_FIX.search, section.headings[-2:]))
        for entry in section.paragraphs:
            is_contents = bool(entry.links) and all(link.startswith("#") for link in entry.links)
            if entry.listed and not is_contents and (under_fixes or _FIX.search(entry.text[:80])):
                own_link = next(filter(ADDRESS.fullmatch, entry.links), "")
                link = with_anchor(url, section.anchor) or own_link
                yield Fix(f"v{version[1]}{version[2] or '.0'}", _CREDITS.sub("", entry.text[:1000]), path, link)


def with_anchor(url: str, anchor: str) -> str:
    return f"{url}#{quote(anchor, errors='replace')}" if url and anchor else url
