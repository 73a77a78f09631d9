"""`kubetriage replay`"""

from collections.abc import Iterator
from copy import copy
from pathlib import Path

import click

from bot.conversation.policy import Policy
from bot.conversation.replay import replay_turns
from bot.errors import InputError
from bot.files.thread_file import load_thread
from bot.reply.document import verdict_document
from bot.thread import Thread
from bot.triage import Advisor, triage
from handlers.cli.options import docs_option, json_option, library_of, packs_option
from handlers.cli.output import print_heading, print_json, print_verdict
from handlers.sources.library import Library
from knowledge.loader import Knowledge, load_knowledge

_SUFFIXES = (".yaml", ".yml", ".json")


@click.command("replay")
@click.argument("sources", nargs=-1, required=True, metavar="PATH | ISSUE_URL")
@click.option("--turns", is_flag=True, help="Show every turn, and whether its reply would be posted.")
@packs_option
@docs_option
@json_option
def command(
    sources: tuple[str, ...], turns: bool, packs: tuple[Path, ...], docs: tuple[Path, ...], as_json: bool
) -> None:
    """Show what the bot would say about a thread file, a folder of them, or a GitHub issue. Posts nothing."""
    shared, library = load_knowledge(packs), library_of(docs)
    names = [name for source in sources for name in _expanded(source)]
    failed = False
    for name in names:
        try:
            thread, knowledge, policy, advisor = (
                _live(name, packs, library)
                if _is_url(name)
                else (load_thread(name), shared, Policy(model="auto"), library.advisor(needs=()))
            )
        except InputError as error:
            click.echo(f"Error: {error}", err=True)
            failed = True
            continue
        if len(names) > 1 and not as_json:
            print_heading(thread.name)
        if turns:
            _print_turns(thread, knowledge, policy, advisor, as_json)
        else:
            print_verdict(triage(thread, knowledge, advisor=advisor), as_json)
    if failed:
        raise click.exceptions.Exit(2)


def _expanded(source: str) -> Iterator[str]:
    if not Path(source).is_dir():
        yield source
        return
    files = (path for path in Path(source).rglob("*") if path.suffix.lower() in _SUFFIXES and path.is_file())
    found = sorted(str(path) for path in files if not path.name.startswith("."))
    if not found:
        raise InputError(f"{source}: the folder has no thread files ({', '.join(_SUFFIXES)})")
    yield from found


def _is_url(name: str) -> bool:
    return name.startswith(("https://", "http://"))


def _live(url: str, packs: tuple[Path, ...], library: Library) -> tuple[Thread, Knowledge, Policy, Advisor]:
    from handlers.github.live import fetch_issue  # PyGithub is slow to import
    from handlers.repo_config.loader import RepoConfigLoader
    from handlers.sources.repository_docs import fetching_advisor

    config_loader = RepoConfigLoader(packs)
    thread, rules, repository = fetch_issue(url, config_loader)
    if rules.problem:
        click.echo(f"Warning: the repository's own settings and patterns are left out: {rules.problem}", err=True)
    if rules.settings.model == "never":
        library = copy(library)
        library.model = None
    advisor = fetching_advisor(library, repository, rules.settings.docs_sources)
    return thread, config_loader.knowledge(rules), rules.settings.trial_policy(), advisor


def _print_turns(thread: Thread, knowledge: Knowledge, policy: Policy, advisor: Advisor, as_json: bool) -> None:
    for turn in replay_turns(thread, knowledge, policy, advisor):
        decision = turn.plan.decision
        if as_json:
            delivery = {"action": decision.action, "reason": decision.reason, "explanation": decision.explanation}
            extra = {"turn": turn.number, "role": turn.role, "posted": turn.posted, "delivery": delivery}
            posted = {"reply": turn.plan.text} if decision.action == "refer" else {}
            print_json(verdict_document(turn.plan.verdict) | extra | {"state": turn.plan.state} | posted)
            continue
        print_heading(
            f"Turn {turn.number}, {turn.role}: {'posted' if turn.posted else 'not posted'}. {decision.explanation}"
        )
        print_verdict(turn.plan.verdict, as_json=False)
