"""Keeps indexes on disk under the digest of what went into them, and remembers each source's last good one."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.resources import files as package_files
from pathlib import Path
from zipfile import BadZipFile

import msgspec
import numpy as np
from msgspec.structs import replace

import bot.sources
from bot.errors import InputError
from bot.sources.corpus import read_corpus
from bot.sources.description import description_of
from bot.sources.docs_index import DocsIndex, build_index
from bot.sources.query import Vectors
from handlers.sources.embedding import Embedder
from handlers.sources.files import DocsFiles
from handlers.sources.places import index_folder

_DAMAGED = (OSError, ValueError, KeyError, EOFError, BadZipFile, msgspec.DecodeError)
_INDEXING_MODULES = ("corpus", "description", "docs_index", "keywords", "markdown", "query", "site", "terms")


class CachedEmbedder:
    """Embeds only the texts that were not there the last time, so a changed page costs no more than itself."""

    def __init__(self, embedder: Embedder, source: str) -> None:
        self._embedder = embedder
        self._path = index_folder() / f"{_digest(source, embedder.identity)}.vectors.npz"

    def __call__(self, texts: Sequence[str]) -> Vectors:
        known = {}
        with suppress(*_DAMAGED), np.load(self._path) as stored:
            known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
        keys = [_digest(text) for text in texts]
        if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
            known |= zip(new, self._embedder(list(new.values())).astype(np.float16), strict=True)
        vectors = np.array([known[key] for key in keys], np.float16)
        if new:
            with suppress(OSError):
                with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as draft:
                    np.savez(draft, keys=keys, vectors=vectors)
                os.replace(draft.name, self._path)
        return vectors.astype(np.float32)


def index_name(files: DocsFiles, embedder: Embedder | None) -> str:
    """It covers the code that indexes, so a stale index is never opened."""
    content = hashlib.sha256(msgspec.msgpack.encode(files, order="deterministic")).hexdigest()
    return _digest(content, _code_digest(), embedder.identity if embedder else "")


def recall(name: str) -> DocsIndex | None:
    try:
        return DocsIndex.load(index_folder() / name)
    except _DAMAGED:
        return None


def build(source: str, files: DocsFiles, embedder: Embedder | None) -> DocsIndex:
    """Raises InputError. `source` names where the files came from."""
    try:
        description = description_of(files.texts)
    except InputError as error:
        raise InputError(f"{source}: {error}") from error
    corpus = read_corpus(files.texts, description, files.prefix)
    corpus = replace(corpus, problems=files.problems + corpus.problems)
    if not (corpus.pages or corpus.fixes):
        raise InputError(f"{source}: no page has any text" + "".join(f" ({each})" for each in corpus.problems[:1]))
    index = build_index(corpus, description.questions, embedder and CachedEmbedder(embedder, source))
    target = index_folder() / index_name(files, embedder)
    # A full disk only makes the next start slow, and another process may just have saved the same index.
    with suppress(OSError), tempfile.TemporaryDirectory(dir=target.parent) as parent:
        (draft := Path(parent, "index")).mkdir()
        index.save(draft)
        shutil.rmtree(target, ignore_errors=True)
        draft.rename(target)
    return index


def note_as_good(source: str, name: str) -> None:
    """The one before it goes, unless another source has the same files."""
    pointer = _pointer(source)
    with suppress(OSError):
        if (before := _read(pointer)) != name:
            pointer.write_text(name)
            if before and before not in map(_read, pointer.parent.glob("*.last-good")):
                shutil.rmtree(pointer.parent / before, ignore_errors=True)


def last_good(source: str) -> DocsIndex | None:
    name = _read(_pointer(source))
    return recall(name) if name else None


def _pointer(source: str) -> Path:
    return index_folder() / f"{_digest(source)}.last-good"


def _read(pointer: Path) -> str:
    with suppress(OSError, ValueError):
        return "".join(filter(str.isalnum, pointer.read_text()))
    return ""


def _digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).hexdigest()[:24]


@cache
def _code_digest() -> str:
    modules = (package_files(bot.sources).joinpath(f"{name}.py") for name in _INDEXING_MODULES)
    presets = sorted(package_files("knowledge").joinpath("data", "docs").iterdir(), key=lambda each: each.name)
    return _digest(*(each.read_text("utf-8") for each in (*modules, *presets)))
