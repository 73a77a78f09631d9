"""Where a docs site publishes each of its files: Docusaurus, Hugo, MkDocs, or a plain folder of Markdown."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Literal
from urllib.parse import quote

Generator = Literal["docusaurus", "hugo", "mkdocs", "plain"]

PAGE_SUFFIXES = (".md", ".mdx")
CONFIG_FILES: dict[str, Generator] = {
    "docusaurus.config.js": "docusaurus",
    "docusaurus.config.ts": "docusaurus",
    "docusaurus.config.mjs": "docusaurus",
    "mkdocs.yml": "mkdocs",
    "mkdocs.yaml": "mkdocs",
    "hugo.toml": "hugo",
    "hugo.yaml": "hugo",
    "config.toml": "hugo",
    "config/_default/hugo.toml": "hugo",
    "config/_default/config.toml": "hugo",
}
VERSIONS_FILE = "versions.json"  # with it, Docusaurus publishes the working copy of its docs under /next

ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#][\w./~%+=&?#:@,-]*)?", re.ASCII)
_LANGUAGE = r"(?:en|zh|ja|ko|de|fr|es|pt|ru|it|pl|uk|vi|hi|bn|fa|tr)(?:[-_][A-Za-z]{2,4})?"
_TRANSLATED = re.compile(r"i18n/([^/]+)/docusaurus-plugin-content-docs/current/(.+)")
_LANGUAGE_FOLDER = re.compile(rf"({_LANGUAGE})/(.+)")
_LANGUAGE_SUFFIX = re.compile(rf"(.+)[._]({_LANGUAGE})")
_NUMBER_PREFIX = re.compile(r"^\d+ *[-_.]+ *(?=[^-_.\d ])")
_INDEX_NAMES = ("index", "_index", "readme")


@dataclass(frozen=True)
class Place:
    key: str  # the same for a page and its translations
    language: str  # as the site spells it; empty for the site's own


@dataclass(frozen=True)
class Site:
    generator: Generator = "plain"
    url: str = ""  # of the site's root; empty if nobody knows where it is published
    content: str = ""  # the folder of its pages
    route: str = ""  # where the pages are, below the root and the language
    directory_urls: bool = True
    own_language_in_url: bool = False

    def place(self, path: str) -> Place | None:
        """None for a file that is no page of the current docs."""
        name = path.rpartition(".")[0]
        if self.generator == "docusaurus" and (translated := _TRANSLATED.fullmatch(name)):
            return None if "/_" in name else Place(translated[2], translated[1])
        if self.content and not name.startswith(f"{self.content}/"):
            return None
        name = name.removeprefix(f"{self.content}/")
        if self.generator == "docusaurus":
            return None if "/_" in f"/{name}" else Place(name, "")
        if folder := _LANGUAGE_FOLDER.fullmatch(name):
            return Place(folder[2], "" if folder[1] == "en" else folder[1])
        if suffix := _LANGUAGE_SUFFIX.fullmatch(name):
            return Place(suffix[1], "" if suffix[2] == "en" else suffix[2])
        return Place(name, "")

    def address(self, path: str, place: Place, meta: Mapping[str, str]) -> str:
        if not self.url:
            return ""
        if self.generator == "plain":
            return _joined(self.url, path)
        language = place.language or ("en" if self.own_language_in_url else "")
        page = PurePosixPath(place.key)
        if self.generator == "docusaurus":
            return _joined(self.url, language, self.route, _docusaurus_route(page, meta))
        if self.generator == "hugo" and meta.get("url"):
            return _joined(self.url, meta["url"]) + "/"
        is_index = page.name.lower() in _INDEX_NAMES
        if self.generator == "hugo":
            route = page.parent if is_index else page.parent / meta.get("slug", page.name)
            return _joined(self.url, language, str(route).lower().replace(" ", "-")) + "/"
        if self.directory_urls:
            return _joined(self.url, language, str(page.parent if is_index else page)) + "/"
        return _joined(self.url, language, f"{page.parent / 'index' if is_index else page}.html")

    def anchors(self, headings: Iterable[str]) -> list[str]:
        """For all the headings of a page, in order, since a repeated one is numbered."""
        seen: Counter[str] = Counter()
        anchors = []
        for heading in headings:
            if self.generator == "mkdocs":
                plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode()
                anchor = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", plain).strip().lower())
                number = seen[anchor] + (not anchor)
                anchors.append(f"{anchor}_{number}" if number else anchor)
            else:
                anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
                anchors.append(f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor)
            seen[anchor] += 1
        return anchors


def site_of(configs: Mapping[str, str], paths: Iterable[str]) -> Site:
    """`configs` has the texts of CONFIG_FILES and VERSIONS_FILE, by name. They are searched, and never run."""
    paths = list(paths)
    for name, generator in CONFIG_FILES.items():
        if name in configs:
            site = _configured(generator, configs[name], versioned=VERSIONS_FILE in configs)
            if any(path.startswith(f"{site.content}/") for path in paths):
                return site
    if any(map(_TRANSLATED.match, paths)):
        return _configured("docusaurus", "", versioned=VERSIONS_FILE in configs)
    return Site()


def _configured(generator: Generator, config: str, *, versioned: bool) -> Site:
    def value(key: str) -> str:
        match = re.search(rf"""^[ \t]*{key} *[:=] *["'`]?([^"'`\s,]*)""", config, re.MULTILINE | re.IGNORECASE)
        return match[1] if match else ""

    def root(url: str) -> str:
        return url.rstrip("/") if ADDRESS.fullmatch(url) else ""

    if generator == "hugo":
        in_url = value("defaultContentLanguageInSubdir") == "true"
        return Site(generator, root(value("baseURL")), "content", own_language_in_url=in_url)
    if generator == "mkdocs":
        content = str(PurePosixPath(value("docs_dir") or "docs"))
        return Site(generator, root(value("site_url")), content, directory_urls=value("use_directory_urls") != "false")
    base = re.search(r"""\bdocs: *\{[^{}]{0,2000}?routeBasePath: *["']([\w/-]*)""", config)
    route = base[1] if base else "docs"
    is_next = versioned and value("lastVersion") != "current"
    return Site(generator, root(value("url") + value("baseUrl")), "docs", f"{route}/next" if is_next else route)


def _docusaurus_route(page: PurePosixPath, meta: Mapping[str, str]) -> str:
    *folders, name = (_NUMBER_PREFIX.sub("", part) for part in page.parts)
    if slug := meta.get("slug"):
        return slug if slug.startswith("/") else "/".join([*folders, slug])
    is_index = name.lower() in ("index", "readme", *(folder.lower() for folder in folders[-1:]))
    return "/".join(folders if is_index else [*folders, meta.get("id", name)])


def _joined(root: str, *routes: str) -> str:
    parts = (part for route in routes for part in route.split("/") if part not in ("", ".", ".."))
    return "/".join([root, *(quote(part, errors="replace") for part in parts)])
