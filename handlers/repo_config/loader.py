"""A repository's own settings and patterns: read from its default branch, checked, and kept while they are good."""

import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from cachetools import LRUCache, cachedmethod

from bot.errors import InputError
from bot.redaction import redact
from handlers.repo_config.settings import PATTERNS_FOLDER, SETTINGS_PATH, RepositorySettings, parse_settings
from knowledge.errors import KnowledgeError
from knowledge.live import LiveKnowledge
from knowledge.loader import Knowledge, load_knowledge

MAX_PATTERN_FILES = 50


class Entry(Protocol):
    @property
    def path(self) -> str: ...

    @property
    def sha(self) -> str: ...


class Repository(Protocol):
    name: str

    def read_file(self, path: str) -> str | None: ...

    def list_folder(self, path: str) -> Sequence[Entry]: ...


@dataclass(frozen=True)
class RepoConfig:
    settings: RepositorySettings
    files: Mapping[str, str] | None = field(repr=False)  # by path; None if no good ones were ever seen
    problem: str | None = None


class RepoConfigLoader:
    def __init__(self, packs: Sequence[Path]) -> None:
        self._packs = tuple(packs)
        self.shared = LiveKnowledge(self._packs)
        self._lock = threading.Lock()
        self._loaded: LRUCache[object, Knowledge | KnowledgeError] = LRUCache(16)
        self._texts: LRUCache[tuple[str, str], str] = LRUCache(500)

    def read(self, repository: Repository, last_good: Mapping[str, str] | None = None) -> RepoConfig:
        try:
            return self._checked(self._fetch(repository))
        except (InputError, KnowledgeError) as error:
            problem = redact(str(error))[:2000]
        try:
            if last_good is not None:
                return replace(self._checked(last_good), problem=problem)
        except (InputError, KnowledgeError):
            pass  # they were good for an earlier release
        # The broken file may have been meant to keep the bot quiet.
        return RepoConfig(RepositorySettings(mode="shadow"), None, problem)

    def knowledge(self, rules: RepoConfig, without: Collection[str] = ()) -> Knowledge:
        texts = {path: text for path, text in (rules.files or {}).items() if path != SETTINGS_PATH}
        whole = self._load(texts, ())
        # A pattern that a later release removed is no reason to stop.
        disabled = sorted({*rules.settings.disabled_patterns, *without} & whole.patterns.keys())
        return self._load(texts, disabled) if disabled else whole

    def stored_knowledge(self, files: Mapping[str, str], without: Collection[str] = ()) -> Knowledge:
        try:
            return self.knowledge(RepoConfig(parse_settings(files.get(SETTINGS_PATH, "")), files), without)
        except (InputError, KnowledgeError):  # they were good for an earlier release
            return self.knowledge(RepoConfig(RepositorySettings(), None), without)

    def _fetch(self, repository: Repository) -> dict[str, str]:
        settings = repository.read_file(SETTINGS_PATH)
        files = {} if settings is None else {SETTINGS_PATH: settings}
        packs = [entry for entry in repository.list_folder(PATTERNS_FOLDER) if entry.path.endswith((".yaml", ".yml"))]
        if len(packs) > MAX_PATTERN_FILES:
            raise InputError(f"{PATTERNS_FOLDER}: more than {MAX_PATTERN_FILES} pattern files")
        return files | {entry.path: self._text(repository, entry.path, entry.sha) for entry in packs}

    @cachedmethod(
        lambda self: self._texts, key=lambda _, repo, _path, sha: (repo.name, sha), lock=lambda self: self._lock
    )
    def _text(self, repository: Repository, path: str, _sha: str) -> str:
        return repository.read_file(path) or ""

    def _checked(self, files: Mapping[str, str]) -> RepoConfig:
        rules = RepoConfig(parse_settings(files.get(SETTINGS_PATH, "")), files)
        whole = self.knowledge(RepoConfig(RepositorySettings(), files))
        for name in rules.settings.disabled_patterns:
            if not whole.knows(name):
                raise InputError(f"{SETTINGS_PATH}: `disabled_patterns` names `{name}`, and there is no such pattern")
        return rules

    def _load(self, texts: Mapping[str, str], disabled: Sequence[str]) -> Knowledge:
        shared = self.shared.current()
        if not texts and not disabled:
            return shared
        loaded = self._built(shared, tuple(sorted(texts.items())), tuple(disabled))
        if isinstance(loaded, KnowledgeError):
            raise KnowledgeError(loaded.problems)
        return loaded

    @cachedmethod(lambda self: self._loaded, lock=lambda self: self._lock)
    def _built(
        self, _on: Knowledge, texts: tuple[tuple[str, str], ...], disabled: tuple[str, ...]
    ) -> Knowledge | KnowledgeError:
        try:
            return load_knowledge(self._packs, dict(texts), disabled)
        except KnowledgeError as error:
            return error
