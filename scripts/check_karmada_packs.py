"""Checks the Karmada packs' flags, API fields, links and known bugs against a clone of Karmada and its docs.

Usage: python -m scripts.check_karmada_packs PATH_TO_CLONE PATH_TO_WEBSITE
"""

import argparse
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property
from pathlib import Path

from knowledge.loader import Knowledge, load_knowledge
from knowledge.schema import Bug, Pattern, Request, outcomes_of, steps_of
from knowledge.versions import may_be_affected
from scripts.karmada_releases import stable_tags

_SPAN = re.compile(r"`([^`]+)`")
_FLAG = re.compile(r"(?<![\w-])--[a-z][a-z0-9-]*[a-z0-9](?![\w*-])")
_CLI_CALL = re.compile(r"(?:\{\{karmadactl\}\}|\bkarmadactl|\bkubectl karmada) ((?:\{\{.*?\}\}|(?! -- )[^|;&)])*)")
_COMPONENT = re.compile(r"\bkarmada-[a-z-]*[a-z]")
_OTHER_PROGRAM = re.compile(
    r"(?i)karmadactl|kubectl|helm|etcd|kube-|karmada-apiserver|\bANP\b|`(?:init|join|register)`"
)
_FIELD_PATH = re.compile(r"(?<![\w/-])(?:spec|status)(?:\[[^\]]*\])?((?:\.[a-z][A-Za-z0-9]*(?:\[[^\]]*\])?)+)")
_FIELD_NAME = re.compile(r"([a-z]+[A-Z][A-Za-z0-9]*)(?:: .*)?")
_JSON_TAG = r'json:"\K\w+'
_TYPES = ("pkg/apis", "operator/pkg/apis", "pkg/karmadactl", "vendor/k8s.io/*types*.go")
_DOCS_LINK = re.compile(r"https://karmada\.io/docs/([^#]*?)/?(?:#(.*))?")
_SOURCE_LINK = re.compile(r"https://github\.com/karmada-io/karmada/(?:blob|tree)/master/([^#]+)(?:#.*)?")
_PULL = re.compile(r"github\.com/karmada-io/karmada/pull/(\d+)")
_SAME_WORDING = 0.85  # a backport repeats its original's note under another number


@dataclass(frozen=True)
class Note:
    release: str
    text: str
    pulls: frozenset[str]


@dataclass(frozen=True)
class Clone:
    path: Path

    @cached_property
    def tags(self) -> list[str]:
        return stable_tags(self.path)

    @cached_property
    def flags(self) -> dict[str, set[str]]:
        """Of each component and subcommand. Advice also names the flags that earlier releases had."""
        pages = (self.path / "docs" / "command-line-flags").glob("*.md")
        flags = {page.stem: set(_FLAG.findall(page.read_text("utf-8"))) for page in pages}
        for name, known in flags.items():
            if name.startswith("karmada-"):
                folders = (f"cmd/{name.removeprefix('karmada-')}", f"cmd/{name}")
                known |= {f"--{flag}" for flag in self._found(r', "\K[a-z][a-z0-9-]+(?=",)', self._minors, *folders)}
        return flags

    @cached_property
    def fields(self) -> set[str]:
        """Those of Karmada's and Kubernetes' types, the chart's values, and the interpreters' parameters."""
        in_chart = self._found(r"^[ #-]*\K\w+(?=:)", [], "charts/*values.yaml")
        in_lua = self._found(r"\b[a-z]+Obj\b", [], "pkg/apis/config")
        removed = self._found(_JSON_TAG, self._minors, *_TYPES[:2])
        return self._found(_JSON_TAG, [], *_TYPES) | removed | in_chart | in_lua

    @cached_property
    def notes(self) -> list[Note]:
        notes, release = [], ""
        for page in sorted((self.path / "docs" / "CHANGELOG").glob("*.md")):
            for line in page.read_text("utf-8").splitlines():
                if heading := re.match(r"# (v\d+\.\d+\.\d+)", line):
                    release = heading[1]
                elif release and (pulls := _PULL.findall(line)):
                    notes.append(Note(release, re.split(r"\(?\[#\d", line)[0].lower(), frozenset(pulls)))
        return notes

    @property
    def _minors(self) -> list[str]:
        return [tag for tag in self.tags if tag.endswith(".0")]

    def _found(self, expression: str, revisions: list[str], *paths: str) -> set[str]:
        command = ["git", "-C", str(self.path), "grep", "-hoP", expression, *revisions, "--", *paths]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if result.returncode > 1:  # 1 is for no match
            result.check_returncode()
        return set(result.stdout.split())


def main(arguments: list[str] | None = None, knowledge: Knowledge | None = None) -> int:
    parser = argparse.ArgumentParser(description="Check the Karmada packs against Karmada's source and docs.")
    parser.add_argument("repository", type=Path, help="a clone with its tags, on the default branch")
    parser.add_argument("website", type=Path, help="a clone of karmada-io/website")
    options = parser.parse_args(arguments)
    for folder in (options.repository / "docs" / "command-line-flags", options.website / "docs"):
        if not folder.is_dir():
            parser.error(f"{folder} is missing")
    knowledge, clone, pages = knowledge or load_knowledge(), Clone(options.repository), _pages(options.website / "docs")
    entries: list[Pattern | Request] = [*knowledge.patterns.values(), *knowledge.requests.values()]
    entries = [entry for entry in entries if entry.id.startswith("karmada-")]
    try:
        faults = [f"{entry.id}: {fault}" for entry in entries for fault in dict.fromkeys(_faults(entry, clone, pages))]
    except subprocess.CalledProcessError as error:
        parser.error(f"git cannot read {options.repository}: {error.stderr.strip()}")
    bugs = [entry for entry in entries if isinstance(entry, Pattern) and entry.bug]
    unchecked = [pattern.id for pattern in bugs if not _releases_with_fix(pattern, clone)]
    print(*faults, f"Entries: {len(entries)}. Faults: {len(faults)}.", sep="\n")
    print(f"Known bugs: {len(bugs)}. Citing no pull request of a changelog: {', '.join(unchecked) or 'none'}.")
    return int(bool(faults))


def _faults(entry: Pattern | Request, clone: Clone, pages: Mapping[str, str]) -> Iterator[str]:
    prose, commands = _texts(entry)
    spans = [span for text in prose for span in _SPAN.findall(text)]
    for code in (*commands, *spans):
        yield from _cli_faults(code, clone)
        paths = (re.sub(r"\[[^\]]*\]", "", path) for path in _FIELD_PATH.findall(code))
        names = [name for path in paths for name in path.split(".")[1:]]
        # A name by itself may be another program's, unless it is nearly one of these.
        if (alone := _FIELD_NAME.fullmatch(code)) and get_close_matches(alone[1], clone.fields, 1, _SAME_WORDING):
            names.append(alone[1])
        yield from (f"no API type has the field {name}" for name in names if name not in clone.fields)
    for text in prose:
        yield from _component_faults(text, clone)
    if isinstance(entry, Pattern):
        yield from (fault for link in entry.references for fault in _link_faults(link, clone, pages))
        if entry.bug and entry.bug.product == "karmada":
            yield from _bug_faults(entry.bug, entry.cause, _releases_with_fix(entry, clone), clone)


def _texts(entry: Pattern | Request) -> tuple[list[str], list[str]]:
    """Its English prose, and its commands."""
    prose = [outcome.means for outcome in outcomes_of(entry)]
    if isinstance(entry, Pattern):
        prose += [entry.cause, *(text for step in steps_of(entry) for text in (step.text, step.warning, step.confirm))]
        commands = [step.command for step in steps_of(entry)]
    else:
        prose += [entry.text, entry.why]
        commands = [each.command for each in entry.command] if isinstance(entry.command, tuple) else [entry.command]
    return list(filter(None, prose)), list(filter(None, commands))


def _cli_faults(code: str, clone: Clone) -> Iterator[str]:
    for call in _CLI_CALL.findall(code):
        page = "karmadactl"
        for word in call.split():
            page = f"{page}_{word}" if f"{page}_{word}" in clone.flags else page
        known = clone.flags.get(page, set()) | clone.flags.get("karmadactl", set()) | {"--help"}
        yield from (f"{page.replace('_', ' ')} has no {flag}" for flag in _FLAG.findall(call) if flag not in known)


def _component_faults(text: str, clone: Clone) -> Iterator[str]:
    """A flag by itself is karmadactl's or that of a component in its text, unless that names another program."""
    named = sorted({name for name in _COMPONENT.findall(text) if name in clone.flags})
    if named and not _OTHER_PROGRAM.search(text):
        flags = (flag for span in _SPAN.findall(text) if span.startswith("--") for flag in _FLAG.findall(span))
        known = set().union(*(clone.flags[name] for name in clone.flags if name in named or "karmadactl_" in name))
        yield from (f"{' or '.join(named)} has no {flag}" for flag in flags if flag not in known)


def _link_faults(link: str, clone: Clone, pages: Mapping[str, str]) -> Iterator[str]:
    if docs := _DOCS_LINK.fullmatch(link):
        if docs[1] not in pages:
            yield f"{link} names no page"
        elif docs[2] and docs[2] not in _anchors(pages[docs[1]]):
            yield f"{link} names no heading"
    elif (source := _SOURCE_LINK.fullmatch(link)) and not (clone.path / source[1]).exists():
        yield f"{link} names no file"


def _pages(docs: Path) -> dict[str, str]:
    """By address. Docusaurus serves README.md, index.md and a page named like its folder at the folder's address."""
    pages = {}
    for file in docs.rglob("*.md"):
        path = file.relative_to(docs).with_suffix("")
        is_index = path.name in ("README", "index", path.parent.name)
        pages[(path.parent if is_index else path).as_posix().removeprefix(".")] = file.read_text("utf-8")
    return pages


def _anchors(page: str) -> set[str]:
    headings = re.findall(r"(?m)^#+ +(.*?) *$", page)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def _releases_with_fix(pattern: Pattern, clone: Clone) -> set[str]:
    pulls = {pull for link in pattern.references for pull in _PULL.findall(link)}
    cited = {note.text for note in clone.notes if note.pulls & pulls}
    return {note.release for note in clone.notes if any(_is_same(note.text, text) for text in cited)}


def _is_same(first: str, second: str) -> bool:
    words = SequenceMatcher(None, re.findall(r"\w+", first), re.findall(r"\w+", second))
    return words.quick_ratio() >= _SAME_WORDING and words.ratio() >= _SAME_WORDING


def _bug_faults(bug: Bug, cause: str, noted: set[str], clone: Clone) -> Iterator[str]:
    for release in bug.fixed:
        if release not in clone.tags:
            yield f"{release} is no release"
        elif noted and release not in noted and any(note.release == release for note in clone.notes):
            yield f"the changelog has the fix in {', '.join(sorted(noted))}, and not in {release}"
    for release in sorted(noted):
        # A cause that covers several bugs names the releases that fix only some.
        if release in clone.tags and release not in cause and may_be_affected(release, bug.introduced, bug.fixed):
            yield f"the changelog has the fix in {release}, which counts as affected"


if __name__ == "__main__":
    sys.exit(main())
