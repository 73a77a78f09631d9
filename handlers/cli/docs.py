"""`kubetriage docs`"""

import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from bot.errors import InputError
from bot.sources.description import PRESET_NAMES
from handlers.cli.options import docs_option, json_option, library_of
from handlers.cli.output import print_json
from handlers.sources.embedding import MODEL, find_model, install_model
from handlers.sources.places import fetched_folder
from knowledge.loader import load_knowledge

if TYPE_CHECKING:
    from handlers.sources.files import DocsFiles


@click.group("docs")
def command() -> None:
    """Fetch, index and search the docs that answers come from."""


@command.command()
@click.argument("source", metavar=" | ".join([*PRESET_NAMES, "OWNER/REPO[/FOLDER]"]))
def fetch(source: str) -> None:
    """Fetch or update a project's public docs. Every command then uses them, unless it is given --docs."""
    from bot.sources.description import checked_setting, name_of
    from handlers.github.access import access_for
    from handlers.github.retry import with_retries
    from handlers.settings import load_settings
    from handlers.sources.fetching import RemoteDocs

    setting = checked_setting(source)
    access = access_for(load_settings().github)
    click.echo(f"Fetching {source}, which may take a few minutes.", err=True)
    files = with_retries(lambda: RemoteDocs(setting, access.repository).files())
    folder = fetched_folder() / name_of(setting).lower().replace("/", "+")
    _write(files, folder)
    _index((folder,), as_json=False)


@command.command()
@click.option("--to", "folder", type=click.Path(file_okay=False, path_type=Path), help="For KUBETRIAGE_EMBEDDINGS.")
def model(folder: Path | None) -> None:
    """Download the embedding model (23 MB), with which docs are searched by meaning as well as by words."""
    embedder = (None if folder else find_model(None)) or install_model(folder)
    library_of((), str(embedder.folder)).faq(load_knowledge())
    click.echo(f"{MODEL} is in {embedder.folder}")


@command.command()
@docs_option
@json_option
def index(docs: tuple[Path, ...], as_json: bool) -> None:
    """Index the docs now, so that the first question does not wait, and list the files that are left out."""
    _index(docs, as_json)


@command.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--limit", type=click.IntRange(1, 50), default=5, show_default=True)
@docs_option
@json_option
def search(words: tuple[str, ...], limit: int, docs: tuple[Path, ...], as_json: bool) -> None:
    """Show the pages that best answer a question, and whether the bot would post them."""
    from bot.reply.echo import inline_code
    from bot.sources.lookup import best_ranking
    from bot.sources.query import Query

    library = library_of(docs)
    if not (indexes := library.indexes()):
        raise InputError(_NO_DOCS)
    ranking = best_ranking(indexes, Query(" ".join(words)[:1000]), library.embedder(), limit)
    for each in ranking.candidates:
        if as_json:
            print_json(asdict(each.source) | {"probability": round(each.probability, 3)})
        else:
            title, where = (
                inline_code(text).strip("` ") for text in (each.source.title, each.source.url or each.source.path)
            )
            click.echo(f"{each.probability:4.0%}  {title}\n      {where}")
    if not as_json:
        verb = "post these unasked" if ranking.confidence >= ranking.bar else "not post these unasked"
        click.echo(f"Confidence {ranking.confidence:.0%}: the bot would {verb}.")


_NO_DOCS = "there are no docs: name a folder with --docs, or run `kubetriage docs fetch karmada`"


def _index(folders: tuple[Path, ...], as_json: bool) -> None:
    library = library_of(folders)
    if not library.kept():
        raise InputError(_NO_DOCS)
    for kept in library.kept():
        if (built := kept.current()) and not kept.problem:
            corpus, by_meaning = built.corpus, bool(len(built.vectors))
            counts = {"pages": len(corpus.pages), "fixes": len(corpus.fixes), "by_meaning": by_meaning}
            if as_json:
                print_json({"folder": kept.source, **counts, "left_out": corpus.problems})
                continue
            how = "words and meaning" if by_meaning else "words alone"
            click.echo(f"{kept.source}: {counts['pages']} pages and {counts['fixes']} fixes, searched by {how}")
            click.echo("".join(f"  left out {problem}\n" for problem in corpus.problems), nl=False)
    if any(kept.problem for kept in library.kept()):
        raise click.exceptions.Exit(2)


def _write(files: "DocsFiles", folder: Path) -> None:
    """The earlier copy stays until the new one is whole."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent, prefix=".") as parent:
            for path, text in files.texts.items():
                (target := Path(parent, "new", path)).parent.mkdir(parents=True, exist_ok=True)
                target.write_text(text, encoding="utf-8")
            if folder.exists():
                shutil.move(folder, Path(parent, "old"))
            Path(parent, "new").rename(folder)
    except OSError as error:
        raise InputError(f"cannot write {folder}: {error.strerror}") from error
