"""`kubetriage init`."""

from pathlib import Path

import click

from handlers.cli.options import json_option
from handlers.cli.output import print_json
from handlers.repo_config.scaffold import pinned_action, write_files


@click.command("init")
@click.argument("folder", default=".", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--action", metavar="OWNER/REPO[@COMMIT]", help="Default: where this kubetriage came from.")
@click.option("--server", is_flag=True, help="For a bot that runs as a server: draft mode, and no workflow.")
@click.option("--force", is_flag=True, help="Replace the workflow, as after an upgrade. Settings are always kept.")
@json_option
def command(folder: Path, action: str | None, server: bool, force: bool, as_json: bool) -> None:
    """Write the settings file and the workflow into the repository in FOLDER.

    The Action is pinned to the address and the commit of this kubetriage, and starts in shadow mode.
    """
    if server and action:
        raise click.UsageError("--server writes no workflow, so it takes no --action")
    pin = None if server else pinned_action(action)
    uses = pin.uses if pin else None
    written, kept = write_files(folder, uses, replace_workflow=force)
    if pin and pin.warning:
        click.echo(pin.warning, err=True)
    if as_json:
        print_json({"written": list(map(str, written)), "kept": list(map(str, kept)), "action": uses})
        return
    for verb, paths in (("Wrote", written), ("Kept", kept)):
        for path in paths:
            click.echo(f"{verb} {path}")
    if written:
        where = "job's summary" if pin else "queue"
        click.echo(f"Commit to the default branch. Until you set `mode: auto`, replies go to the {where}.")
