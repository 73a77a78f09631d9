"""`kubetriage action`."""

import json
import os

import click

from bot.errors import InputError
from handlers.cli.options import json_option
from handlers.logs import start_logging
from handlers.settings import load_settings


class NotInstalled(click.ClickException):
    exit_code = 3  # the Action, which installs little, then installs the rest and runs this again


@click.command("action")
@json_option
def command(as_json: bool) -> None:
    """Triage the issue of a GitHub Actions event, once."""
    from handlers.github import action  # not at the top, where `kubetriage --help` would wait for it

    start_logging()
    try:
        done = action.run_action(load_settings(), os.environ)
    except ModuleNotFoundError as error:
        raise NotInstalled(f"these settings need the package {error.name}, which is not installed") from error
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        try:
            with open(path, "a", encoding="utf-8") as page:
                page.write(action.summary(done))
        except OSError as error:
            raise InputError(f"GITHUB_STEP_SUMMARY: cannot write {path}: {error.strerror}") from error
    document = action.document(done)
    # The runner obeys `::command::` and `##[command]` in our output, so no reporter's text may spell either.
    if as_json:
        click.echo(json.dumps(document).replace("##[", r"##\u005b"))
    else:
        click.echo(f"{document['action']}: {document['explanation']}")
    if document["settings_problem"]:
        raise click.ClickException("the repository's kubetriage settings are broken: see the job's summary")
