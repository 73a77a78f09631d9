"""Reads the files of a docs source, from a folder or from a repository's archive, within the limits."""

import gzip
import os
import tarfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import IO

from msgspec import Struct

from bot.errors import InputError
from bot.files.decoding import decode_text
from bot.sources.description import DESCRIPTION_FILE
from bot.sources.site import CONFIG_FILES, PAGE_SUFFIXES, VERSIONS_FILE

MAX_FILES = 5_000
MAX_FILE_BYTES = 1_000_000
MAX_BYTES = 30_000_000
MAX_ENTRIES = 200_000  # of any kind, in the folder or the archive
MAX_UNPACKED_BYTES = 2_000_000_000

_SETTINGS_FILES = {*CONFIG_FILES, VERSIONS_FILE, DESCRIPTION_FILE}
# Other people's code, built copies, and the docs of earlier versions.
_SKIPPED_FOLDERS = {"node_modules", "vendor", "third_party", "versioned_docs", "themes", "site-packages"}
_CONTENT_FOLDERS = ("docs", "content")

Entry = tuple[str, int, Callable[[], bytes]]  # a file's path, its size, and how to read it


class DocsFiles(Struct, frozen=True):
    texts: dict[str, str]  # by path
    problems: tuple[str, ...] = ()  # one line for each file that was left out
    prefix: str = ""  # of the paths, when the folder that was named is only the content folder of a site


def read_folder(folder: Path) -> DocsFiles:
    """Raises InputError."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such docs folder")
    root = folder.resolve()
    of_site = root.name in _CONTENT_FOLDERS and not any((root / name).is_file() for name in _SETTINGS_FILES)
    configs = [root.parent / name for name in _SETTINGS_FILES if of_site and (root.parent / name).is_file()]
    base = root.parent if configs else root
    paths = (path for some in (configs, _walk(root, str(folder))) for path in some)
    entries = ((path.relative_to(base).as_posix(), os.path.getsize(path), path.read_bytes) for path in paths)
    files = _collected(entries, str(folder))
    return DocsFiles(files.texts, files.problems, f"{root.name}/" if configs else "")


def read_archive(stream: IO[bytes], name: str, folder: str = "") -> DocsFiles:
    """A gzipped tar with one folder at its top, as GitHub makes them. Nothing in it is written to disk."""
    try:
        # tarfile's own gzip takes a cut at a header for the archive's end.
        with gzip.GzipFile(fileobj=stream, mode="rb") as unpacked, tarfile.open(fileobj=unpacked, mode="r|") as archive:
            return _collected(_members(archive, name, f"{folder.strip('/')}/".lstrip("/")), name)
    except (tarfile.TarError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name}: the archive is damaged or cut short") from error


def _walk(root: Path, name: str) -> Iterator[Path]:
    """A link is followed only within the folder, as a mounted ConfigMap needs, so it cannot publish other files."""
    seen = 0
    for parent, folders, files in os.walk(root):
        folders[:] = sorted(each for each in folders if not _is_skipped(each))
        if (seen := seen + len(folders) + len(files)) > MAX_ENTRIES:
            raise InputError(f"{name}: more than {MAX_ENTRIES:,} files and folders; name the docs folder itself")
        for path in (Path(parent, each) for each in sorted(files)):
            if _is_wanted(path.relative_to(root).as_posix()) and path.is_file() and path.resolve().is_relative_to(root):
                yield path


def _members(archive: tarfile.TarFile, name: str, folder: str) -> Iterator[Entry]:
    for count, member in enumerate(archive):
        if count > MAX_ENTRIES or member.offset + member.size > MAX_UNPACKED_BYTES:
            raise InputError(f"{name}: more than {MAX_ENTRIES:,} files or {MAX_UNPACKED_BYTES // 10**9} GB")
        path = member.name.partition("/")[2]
        if member.isfile() and path.startswith(folder) and _is_wanted(path.removeprefix(folder)):
            yield path.removeprefix(folder), member.size, partial(_content, archive, member)


def _content(archive: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    stream = archive.extractfile(member)
    return stream.read() if stream else b""


def _is_wanted(path: str) -> bool:
    return path in _SETTINGS_FILES or (path.endswith(PAGE_SUFFIXES) and not any(map(_is_skipped, path.split("/"))))


def _is_skipped(name: str) -> bool:
    is_version = name.startswith("version-") and any(map(str.isdigit, name)) and not name.endswith(PAGE_SUFFIXES)
    return not name or name.startswith(".") or name in _SKIPPED_FOLDERS or is_version or not name.isprintable()


def _collected(entries: Iterable[Entry], name: str) -> DocsFiles:
    texts, problems, total = {}, [], 0
    for count, (path, size, read) in enumerate(entries, 1):
        total += size if size <= MAX_FILE_BYTES else 0
        if count > MAX_FILES or total > MAX_BYTES:
            limit = f"{MAX_FILES:,} Markdown files" if count > MAX_FILES else f"{MAX_BYTES // 10**6} MB of Markdown"
            raise InputError(f"{name}: more than {limit}; name a folder within it")
        try:
            if size > MAX_FILE_BYTES:
                raise InputError(f"{path}: larger than {MAX_FILE_BYTES // 10**6} MB")
            if (content := read()).strip():
                texts[path] = decode_text(content, path)
        except PermissionError:
            problems.append(f"{path}: permission denied")
        except InputError as error:
            problems.append(str(error))
    if not any(path.endswith(PAGE_SUFFIXES) for path in texts):
        raise InputError(f"{name}: no Markdown file that can be read" + "".join(f" ({each})" for each in problems[:1]))
    return DocsFiles(texts, tuple(problems))
