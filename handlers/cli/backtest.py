"""`kubetriage backtest`."""

import json
import os
from pathlib import Path
from typing import Any

import click

from bot.errors import InputError
from handlers.cli.options import docs_option, json_option
from handlers.settings import REPOSITORY_NAME, settings_with


def _default_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kubetriage"


@click.command("backtest")
@click.argument("repository", metavar="OWNER/REPO")
@click.option("--limit", type=click.IntRange(1), default=100, show_default=True, help="How many of the newest issues.")
@click.option("--state", type=click.Choice(["all", "open", "closed"]), default="all", show_default=True)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Default: backtest-REPO.html.")
@click.option(
    "--cache",
    type=click.Path(file_okay=False, path_type=Path),
    default=_default_cache,
    help="Where redacted issues are kept between runs. Default: ~/.cache/kubetriage.",
)
@docs_option
@json_option
def command(
    repository: str, limit: int, state: str, output: Path | None, cache: Path, docs: tuple[Path, ...], as_json: bool
) -> None:
    """Report what the bot would have said in a repository's past issues.

    Posts nothing. Without GITHUB_TOKEN, GitHub allows about 50 issues an hour; the next run resumes.
    """
    # Not at the top, where `kubetriage --help` would wait for them.
    from rich.console import Console
    from rich.progress import Progress

    from handlers.backtest.run import run_backtest

    if not REPOSITORY_NAME.fullmatch(repository):
        raise InputError(f"{repository} is not OWNER/REPO, such as karmada-io/karmada")
    name = repository.lower()
    output = output or Path(f"backtest-{name.partition('/')[2]}.html")
    if not output.parent.is_dir():
        raise InputError(f"cannot write {output}: there is no folder {output.parent}")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        done = run_backtest(
            settings_with(docs), name, limit, state, cache, lambda all_: bar.track(all_, description=name)
        )
    try:
        output.write_text(done.report.html(), encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {output}: {error.strerror}") from error
    if done.settings_problem:
        click.echo(f"The repository's settings are broken and were not used: {done.settings_problem!r}", err=True)
    if as_json:
        click.echo(json.dumps({**done.report.document(), "report": str(output)}))
    else:
        click.echo(f"{_in_words(done.report.summary())}\nReport: {output}")
        click.echo("Mark its replies right or wrong there, to get your precision and the settings to start with.")
    if done.interruption:
        raise click.ClickException(f"{done.interruption}. The same command resumes; unread: {done.report.unread}")


def _in_words(summary: dict[str, Any]) -> str:
    counts = "Issues: {issues}. Diagnosed {diagnose}, asked in {ask}, silent in {silent}."
    lead = (
        " Diagnoses that the thread does not contradict ({answered_by_both}) came a median of"
        " {median_hours_sooner:.1f} hours sooner than a maintainer."
    )
    return (counts + (lead if summary["answered_by_both"] else "")).format_map(summary)
