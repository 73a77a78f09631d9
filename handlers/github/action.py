"""One run inside GitHub Actions: the server's own job, over a store that lasts only as long as the run."""

from collections.abc import Mapping
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.conversation.explanation import explanation
from bot.errors import InputError
from bot.reply.document import verdict_document
from bot.reply.markdown import render_markdown
from bot.store.database import Database
from handlers.github import notes
from handlers.github.events import ISSUE_EVENTS, IssueEvent, parse_issue_event, record_issue_event
from handlers.github.reconcile import Reconciled, Reconciler
from handlers.github.repository import Repository, tolerating
from handlers.github.retry import with_retries
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import Settings
from handlers.sources.library import Library
from handlers.sources.repository_docs import fetching_advisor


def run_action(settings: Settings, environment: Mapping[str, str]) -> Reconciled:
    if settings.mode == "draft":
        raise InputError("draft mode needs a server to keep the drafts: use auto or shadow in an Action")
    name, path = environment.get("GITHUB_EVENT_NAME"), environment.get("GITHUB_EVENT_PATH")
    if not name or not path:
        raise InputError("GITHUB_EVENT_NAME and GITHUB_EVENT_PATH are not set: this command runs inside GitHub Actions")
    if not settings.github.has_credentials:
        raise InputError("GITHUB_TOKEN is not set")
    if name not in ISSUE_EVENTS:
        return Reconciled(skipped="The event is not about an issue.")
    event = _read_event(path)
    if event.issue.pull_request is not None:
        return Reconciled(skipped="This is a pull request.")
    if event.action == "deleted":
        # With no store to remember it, a reply that someone has just deleted would be posted again.
        return Reconciled(skipped="A deletion needs no answer.")
    with TemporaryDirectory() as folder, closing(Database(f"sqlite:///{folder}/run.db")) as database:
        advisor_for = partial(fetching_advisor, _library(settings))
        reconciler = Reconciler(settings, database, RepoConfigLoader(settings.packs), advisor_for)

        def run() -> Reconciled:
            repository = reconciler.access.repository(event.address.repository)
            since = _installed_at(repository, environment.get("GITHUB_WORKFLOW_REF", ""))
            with database.transaction() as connection:
                record_issue_event(connection, settings.github, name, event, since)
            return reconciler.reconcile(event.address)

        return with_retries(run)


def summary(done: Reconciled) -> str:
    """Markdown for the job's summary page."""
    paragraphs = ["## kubetriage", *notes.problem_paragraphs(done.rules.problem if done.rules else None, kept=False)]
    if not done.result:
        return "\n\n".join([*paragraphs, f"Skipped. {done.skipped}"]) + "\n"
    verdict, decision = done.result.plan.verdict, done.result.plan.decision
    paragraphs.append(explanation(done.result.plan))
    if decision.action != "none":
        held_back = decision.action in ("draft", "record")
        paragraphs += ["### What it would have said" if held_back else "### What it said", render_markdown(verdict)]
    if proposal := done.result.plan.proposal:
        paragraphs += ["### What the model would have said", explanation(proposal), render_markdown(proposal.verdict)]
    return "\n\n".join(paragraphs) + "\n"


def document(done: Reconciled) -> dict[str, object]:
    result = done.result and done.result.plan
    return {
        "action": result.decision.action if result else "none",
        "reason": result.decision.reason if result else "skipped",
        "explanation": result.decision.explanation if result else done.skipped,
        "settings_problem": done.rules.problem if done.rules else None,
        "verdict": verdict_document(result.verdict) if result else None,
        "model_draft": verdict_document(result.proposal.verdict) if result and result.proposal else None,
    }


def _library(settings: Settings) -> Library:
    if not settings.model.url:
        return Library(settings.docs, settings.embeddings)
    from handlers.model.consultant import consultant_of  # the Action installs its packages only for a model

    return Library(settings.docs, settings.embeddings, model=consultant_of(settings.model))


def _read_event(path: str) -> IssueEvent:
    try:
        return parse_issue_event(Path(path).read_bytes())
    except OSError as error:
        raise InputError(f"GITHUB_EVENT_PATH: cannot read {path}: {error.strerror}") from error


def _installed_at(repository: Repository, workflow_ref: str) -> datetime:
    """When the workflow file was first committed. `workflow_ref` is OWNER/REPO/PATH@REF."""
    always = datetime(2000, 1, 1, tzinfo=UTC)
    path = "/".join(workflow_ref.partition("@")[0].split("/")[2:])
    with tolerating(404):
        return (repository.first_commit_date(path) if path else None) or always
    return always
