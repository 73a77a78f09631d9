"""Builds the knowledge in layers: the built-in packs, each of the operator's folders, then a repository's texts."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from knowledge.base import Knowledge
from knowledge.cache import cache_file, recall, remember
from knowledge.errors import KnowledgeError, Problem
from knowledge.schema import Pack

__all__ = ["BUILT_IN", "Knowledge", "load_knowledge", "pack_paths"]

BUILT_IN = Path(__file__).parent / "packs"


def load_knowledge(
    folders: Iterable[str | Path] = (), texts: Mapping[str, str] | None = None, disabled: Collection[str] = ()
) -> Knowledge:
    """Raises KnowledgeError with every problem of the first layer that has any."""
    knowledge = _built_in()
    off = set(disabled)
    for layer in [*(_read(Path(folder)) for folder in folders), texts or {}]:
        if layer:
            packs = _checked(layer, knowledge)
            knowledge = knowledge.extended(packs.items())
            off.update(name for pack in packs.values() for name in pack.disable)
    return knowledge.without(off) if off else knowledge


def pack_paths(path: Path) -> list[Path]:
    """Hidden folders are skipped: a mounted ConfigMap holds each file a second time in one."""
    if not path.is_dir():
        return [path]
    found = (file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml") and file.is_file())
    return sorted(file for file in found if not any(part.startswith(".") for part in file.relative_to(path).parts))


@cache
def _built_in() -> Knowledge:
    texts = {Path(name).relative_to(BUILT_IN).as_posix(): text for name, text in _read(BUILT_IN).items()}
    path = cache_file(texts)
    if (packs := recall(path)) is None:
        packs = _checked(texts, Knowledge())
        remember(path, packs)
    knowledge = Knowledge().extended(packs.items())
    return replace(knowledge, built_in=knowledge.patterns)


def _read(folder: Path) -> dict[str, str]:
    texts, problems = {}, []
    for path in pack_paths(folder):
        try:
            data = path.read_bytes()
            texts[str(path)] = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        except OSError as error:
            problems.append(Problem(str(path), 1, f"cannot be read: {error.strerror}"))
        except UnicodeDecodeError as error:
            problems.append(Problem(str(path), data.count(b"\n", 0, error.start) + 1, "not UTF-8 text"))
    if problems:
        raise KnowledgeError(problems)
    return texts


def _checked(texts: Mapping[str, str], below: Knowledge) -> dict[str, Pack]:
    # Imported here because a start from the cache needs neither these nor PyYAML.
    from knowledge.pack_file import read_pack
    from knowledge.validation import problems_in

    files = []
    problems: list[Problem] = []
    for name, text in texts.items():
        try:
            files.append(read_pack(name, text))
        except KnowledgeError as error:
            problems += error.problems
    packs = {file.name: file.pack for file in files}
    if problems := problems or problems_in(files, below.extended(packs.items())):
        raise KnowledgeError(problems)
    return packs
