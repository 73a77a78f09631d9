"""`kubetriage doctor`."""

import json
import sys
from dataclasses import asdict, replace

import click

from bot.redaction import redact
from handlers.cli.options import json_option

_COLOURS = {"ok": "green", "off": None, "warning": "yellow", "failed": "red"}


@click.command("doctor")
@json_option
def command(as_json: bool) -> None:
    """Check the settings, the database, and each platform's credentials and permissions.

    Run it with the server's settings. It changes nothing. The exit status is 1 if a check fails.
    """
    from handlers.doctor import examine  # not at the top, where `kubetriage --help` would wait for it

    failed = False
    for check in examine():
        check = replace(check, found=redact(check.found))
        failed |= check.status == "failed"
        if as_json:
            click.echo(json.dumps(asdict(check)))
            continue
        status = click.style(f"{check.status:8}", fg=_COLOURS[check.status])
        lines = [*f"{check.subject}: {check.found}".splitlines(), *filter(None, [check.remedy])]
        click.echo(status + ("\n" + " " * 8).join(lines))
    sys.exit(int(failed))
