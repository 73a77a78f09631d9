"""`kubetriage diagnose`"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from bot.attachments.problems import why_nothing_was_read
from bot.errors import InputError
from bot.files.decoding import decode_text
from bot.files.formats import MAX_PASTE_LENGTH, is_clutter, is_pasteable
from bot.thread import Message, Thread
from bot.triage import triage
from handlers.cli.options import docs_option, json_option, library_of, packs_option
from handlers.cli.output import print_verdict
from handlers.cli.progress import reading_progress
from knowledge.loader import Knowledge, load_knowledge

if TYPE_CHECKING:
    from bot.attachments.reader import Reader


@click.command("diagnose")
@click.argument("files", nargs=-1, metavar="FILE... | -")
@click.option(
    "--repo", default="", metavar="OWNER/NAME", help="The project that this is about, if the text does not say."
)
@packs_option
@docs_option
@json_option
def command(files: tuple[str, ...], repo: str, packs: tuple[Path, ...], docs: tuple[Path, ...], as_json: bool) -> None:
    """Triage text, logs, folders, archives or screenshots. Several files are read as one report."""
    if not files and sys.stdin.isatty():
        raise click.UsageError("name a file, or pipe text in")
    files = tuple(dict.fromkeys(files or ("-",)))
    knowledge = load_knowledge(packs)
    name = "stdin" if files[0] == "-" else Path(files[0]).stem
    if len(files) == 1 and files[0].endswith((".gz", ".tgz")) and os.path.isfile(files[0]):
        from handlers.cli.cluster import print_if_bundle

        with _opened(files[0]) as stream:
            if print_if_bundle(stream, knowledge, name, as_json):
                return
    with reading_progress() as on_progress:
        thread = Thread("", (_report(files, knowledge, on_progress),), repo=repo, name=name)
    print_verdict(triage(thread, knowledge, summoned=True, advisor=library_of(docs).advisor(needs=())), as_json)


def _report(names: tuple[str, ...], knowledge: Knowledge, on_progress: Callable[[int, int], None]) -> Message:
    """One short text is a paste, which may hold the reporter's own words. Anything else is attached."""
    for name in names:
        if name != "-" and not os.path.exists(name):
            raise InputError(f"{name}: no such file or directory")
    if len(names) > 1 or os.path.isdir(names[0]):
        reader = _reader(knowledge, on_progress)
        for name in names:
            _add(reader, name)
    else:
        with _opened(names[0]) as stream:
            head = stream.read(MAX_PASTE_LENGTH)
            if is_pasteable(head):
                return Message("reporter", decode_text(head, _label(names[0])))
            reader = _reader(knowledge, on_progress)
            reader.add(_label(names[0]), stream, already_read=head)
    files = reader.attachments()
    if not any(file.text or file.origin == "image" for file in files):
        raise InputError(why_nothing_was_read(files) or f"{_label(names[0])}: there is no text to read in it")
    return Message("reporter", "", attachments=files)


def _reader(knowledge: Knowledge, on_progress: Callable[[int, int], None]) -> "Reader":
    from bot.attachments.reader import Reader  # a paste starts sooner without it

    return Reader(knowledge, on_progress=on_progress)


def _add(reader: "Reader", name: str) -> None:
    for path in _files_in(name, reader) if os.path.isdir(name) else [name]:
        try:
            with _opened(path) as stream:
                reader.add(_label(path), stream, in_folder=path != name)
        except InputError as error:
            reader.skip(path, str(error).removeprefix(f"{path}: "))
        if reader.is_spent and path != name:
            return


def _files_in(folder: str, reader: "Reader") -> Iterator[str]:
    """Regular files only, since opening a pipe would wait for ever."""
    for parent, folders, names in os.walk(folder, onerror=lambda error: reader.skip(error.filename, _reason(error))):
        folders[:] = sorted(name for name in folders if not is_clutter(f"{name}/"))
        paths = (os.path.join(parent, name) for name in sorted(names) if not is_clutter(name))
        yield from filter(os.path.isfile, paths)


@contextmanager
def _opened(name: str) -> Iterator[BinaryIO]:
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as stream:
            yield stream
    except OSError as error:
        raise InputError(f"{name}: {_reason(error)}") from error


def _reason(error: OSError) -> str:
    return (error.strerror or "cannot be read").lower()


def _label(name: str) -> str:
    return "standard input" if name == "-" else name
