"""The entry point. Commands are imported on demand, so `diagnose` never pays for the server's libraries."""

import atexit
import gc
import importlib

import click

from bot.errors import InputError
from bot.jobs.errors import JobError
from knowledge.errors import KnowledgeError

# Each is a module of this package with a click command called `command`, but for two that share `cluster`.
COMMANDS = (
    "diagnose",
    "replay",
    "inspect",
    "collect",
    "patterns",
    "docs",
    "serve",
    "queue",
    "doctor",
    "data",
    "init",
    "action",
    "backtest",
)


class BadInput(click.ClickException):
    exit_code = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name not in COMMANDS:
            return None
        if name == "diagnose":
            _collect_garbage_rarely()
        module, function = ("cluster", name) if name in ("inspect", "collect") else (name, "command")
        command: click.Command = getattr(importlib.import_module(f"handlers.cli.{module}"), function)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except (InputError, KnowledgeError) as error:
            raise BadInput(str(error)) from error
        except JobError as error:
            raise click.ClickException(str(error)) from error


def _collect_garbage_rarely() -> None:
    """A start makes many objects and no garbage, and the system frees them at the end. Walking them only takes time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kubetriage")
def main() -> None:
    """Triage for support threads of Karmada and other Kubernetes-family projects."""
