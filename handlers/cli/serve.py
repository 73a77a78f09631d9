"""`kubetriage serve`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from handlers.cli.options import docs_option
from handlers.logs import start_logging
from handlers.settings import settings_with


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on; 0.0.0.0 for all.")
@click.option("--port", type=click.IntRange(0, 65535), default=8080, show_default=True, help="0 picks a free port.")
@click.option("--demo", is_flag=True, help="Show example threads, in a temporary database. GitHub and Slack stay off.")
@docs_option
@click.option("--json", "as_json", is_flag=True, help="Write the log as JSON, one line for each entry.")
def command(host: str, port: int, demo: bool, docs: tuple[Path, ...], as_json: bool) -> None:
    """Run the bot, the queue and the paste page.

    Settings come from the environment, or from the file that KUBETRIAGE_SETTINGS_FILE names.
    """
    from handlers.demo.stage import demo_settings  # not at the top, where `kubetriage --help` would wait for them
    from handlers.server import serve

    start_logging(as_json=as_json)
    if not demo:
        serve(settings_with(docs), host, port, print_link=not as_json)  # a collected log is no place for a credential
        return
    with TemporaryDirectory(prefix="kubetriage-demo-") as folder:
        serve(demo_settings(settings_with(docs), folder), host, port, demo=True)
