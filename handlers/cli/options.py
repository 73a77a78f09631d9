"""Options that several commands share."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from handlers.model.consultant import Consultant
    from handlers.sources.library import Library

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one line for each result.")
packs_option = click.option(
    "--packs",
    multiple=True,
    envvar="KUBETRIAGE_PACKS",
    type=click.Path(exists=True, path_type=Path),
    help="A folder of your own packs. May be repeated. Default: $KUBETRIAGE_PACKS.",
)
docs_option = click.option(
    "--docs",
    multiple=True,
    envvar="KUBETRIAGE_DOCS",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of docs and release notes to answer from. May be repeated. Default: $KUBETRIAGE_DOCS.",
)


def library_of(docs: tuple[Path, ...], embeddings: str | None = None) -> "Library":
    from handlers.sources.library import Library

    setting = embeddings or os.environ.get("KUBETRIAGE_EMBEDDINGS", "").strip()
    return Library(docs, setting, model=_model(), tell=_tell)


def _model() -> "Consultant | None":
    if not any(os.environ.get(name, "").strip() for name in ("KUBETRIAGE_MODEL_URL", "KUBETRIAGE_MODEL")):
        return None  # without the slow imports
    from handlers.model.consultant import consultant_of
    from handlers.settings import load_settings

    return consultant_of(load_settings().model, tell=_tell)


def _tell(line: str) -> None:
    click.echo(line, err=True)
