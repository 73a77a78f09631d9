"""From files to pages, addresses and fixes."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from bot.sources.corpus import read_corpus, with_anchor
from bot.sources.description import Description, description_of, name_of, origins_of
from bot.sources.markdown import read_document
from bot.sources.site import ADDRESS
from bot.sources.terms import terms_of
from tests.docs_site import SITE, ZH

DOCUSAURUS = {"docusaurus.config.js": "const config = {\n  url: 'https://d.example',\n  baseUrl: '/w/',\n}"}
HUGO = {"hugo.toml": 'baseURL = "https://h.example/"\n'}
MKDOCS = {"mkdocs.yml": "site_url: https://m.example/\nemoji: !!python/name:os.system\n"}
PAGE = "# Title\n\nText.\n"


def corpus_of(files):
    return read_corpus(files, description_of(files))


@pytest.mark.parametrize(
    ("config", "path", "front", "url"),
    [
        (DOCUSAURUS, "docs/01-start/02-run.md", "", "https://d.example/w/docs/start/run"),
        (DOCUSAURUS, "docs/faq/faq.md", "", "https://d.example/w/docs/faq"),
        (DOCUSAURUS, "docs/a/b.mdx", "---\nslug: /c\n---\n", "https://d.example/w/docs/c"),
        (DOCUSAURUS, "docs/a/b.md", "---\nid: c\n---\n", "https://d.example/w/docs/a/c"),
        (DOCUSAURUS | {"versions.json": "[]"}, "docs/a/README.md", "", "https://d.example/w/docs/next/a"),
        (DOCUSAURUS | {"docs/x.md": ""}, f"{ZH}/a b.md", "", "https://d.example/w/zh/docs/a%20b"),
        (HUGO, "content/en/docs/Setup/_index.md", "", "https://h.example/docs/setup/"),
        (HUGO, "content/zh-cn/docs/run.md", '+++\nslug = "go"\n+++\n', "https://h.example/zh-cn/docs/go/"),
        (HUGO, "content/docs/run.ja.md", "", "https://h.example/ja/docs/run/"),
        (HUGO, "content/docs/run.md", "---\nurl: /else/where\n---\n", "https://h.example/else/where/"),
        (MKDOCS, "docs/use/run.md", "", "https://m.example/use/run/"),
        (MKDOCS, "docs/use/index.zh.md", "", "https://m.example/zh/use/"),
        ({"mkdocs.yml": "site_url: https://m.example\nuse_directory_urls: false"}, "docs/a.md", "", "https://m.example/a.html"),
        ({"kubetriage-docs.yaml": "url: https://p.example/blob/main"}, "a/b.md", "", "https://p.example/blob/main/a/b.md"),
        ({"mkdocs.yml": "site_url: javascript:alert(1)"}, "docs/a.md", "", ""),
        ({}, "a/b.md", "", ""),
    ],
)  # fmt: skip
def test_a_page_has_the_address_that_its_generator_gives_it(config, path, front, url):
    [page] = corpus_of(config | {path: front + PAGE}).pages
    assert (page.path, page.url) == (path, url)


@pytest.mark.parametrize(
    ("config", "anchors"),
    [(DOCUSAURUS, ["a--b-c", "a--b-c-1", "own", "安装"]), (MKDOCS, ["a-b-c", "a-b-c_1", "own", "_1"])],
)
def test_anchors_follow_the_generator(config, anchors):
    text = "# T\n## A & `B` c?\nx\n## A & `B` c?\nx\n## Named {#own}\nx\n## 安装\nx\n"
    [page] = corpus_of(config | {"docs/a.md": text}).pages
    assert [passage.anchor for passage in page.passages] == anchors


def test_only_what_a_reader_sees_is_text():
    text = (
        "import A from './a';\n\n<!-- hidden -->\n\n{{< note >}}Shown [here](x.md) ![alt](a.png){{< /note >}}\n\n"
        "<script>hidden()</script>\n\n<p>Also <b>shown</b></p>\n\n| a | b |\n|---|---|\n\n```\n# code\n```\n"
    )
    [section] = read_document(text.replace("\n", "\r\n")).sections
    assert [each.text for each in section.paragraphs] == ["Shown here", "Also shown", "a | b"]
    assert section.code == ["# code\n"]


def test_drafts_partials_and_other_folders_are_no_pages_and_a_broken_page_is_named():
    extra = {
        "docs/draft.md": "---\ndraft: true\n---\n" + PAGE,
        "docs/_partial.md": PAGE,
        "blog/news.md": PAGE,
        "docs/broken.md": "---\ntitle: [\n---\n" + PAGE,
    }
    corpus = corpus_of(SITE | extra)
    assert corpus.pages == corpus_of(SITE).pages
    assert corpus.problems == ("docs/broken.md: its front matter is not valid YAML",)


def test_fixes_are_the_entries_of_releases_that_say_so():
    assert [(fix.version, fix.text[:17], fix.url[-2:]) for fix in corpus_of(SITE).fixes] == [
        ("v1.31.2", "Fixed the spindle", "71"),
        ("v1.31.2", "Fixed a typo in t", ""),
        ("v1.30.5", "Fixed the spindle", "72"),
    ]


def test_notes_may_take_their_version_from_the_file_and_skip_their_contents():
    text = "- [Bug Fixes](#bug-fixes)\n\n## Changelog since v1.0.0\n### Bug Fixes\n- It no longer leaks.\n"
    description = Description(release_notes_url="https://n.example/notes/")
    [fix] = read_corpus({"release-notes/CHANGELOG-1.1.md": text}, description).fixes
    assert (fix.version, fix.url) == ("v1.1.0", "https://n.example/notes/CHANGELOG-1.1.md#bug-fixes")


def test_a_copy_of_karmadas_docs_gets_the_preset():
    [page] = corpus_of({"docs/reference/karmadactl/x.md": PAGE, f"{ZH}/empty.md": ""}).pages
    assert page.url == "https://karmada.io/docs/next/reference/karmadactl/x"
    assert [origin.name for origin in origins_of("karmada")][1] == "karmada-io/karmada/docs/CHANGELOG"


@pytest.mark.parametrize("setting", ["", "karmda", "a/b/../c", "../b", "a/b?x", "a/b\n", "https://github.com/a/b"])
def test_a_source_is_a_preset_or_a_repository(setting):
    with pytest.raises(InputError, match="neither OWNER/REPO nor a preset"):
        name_of(setting)


def test_terms_split_identifiers_and_chinese_and_drop_the_words_of_asking():
    assert terms_of("Hi, how do I set clusterAffinities? 请问如何调度副本") == [
        *("set", "cluster", "affin", "clusteraffin"),
        *("调度", "度副", "副本"),
    ]


PIECES = [
    "---\n",
    "+++\n",
    "# ",
    "## v1.2.3\n",
    "- fix ",
    "```\n",
    "| a |\n|-|\n",
    "[a](",
    "slug: ../",
    ")",
    "\n",
    "<b",
    "{#",
]


@given(
    st.lists(st.one_of(st.sampled_from(PIECES), st.text(max_size=8)), max_size=30),
    st.sampled_from([DOCUSAURUS, HUGO, MKDOCS]),
)
def test_any_text_gives_pages_on_the_site_or_a_problem(pieces, config):
    text = "".join(pieces)
    with suppress(InputError):
        description_of({"kubetriage-docs.yaml": text})
    corpus = corpus_of(config | dict.fromkeys(["docs/a.md", "content/a.md", "CHANGELOG.md"], text))
    urls = [with_anchor(page.url, passage.anchor) for page in corpus.pages for passage in page.passages]
    assert all(ADDRESS.fullmatch(url) and "/../" not in url for url in urls)
