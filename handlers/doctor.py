"""The checks behind `kubetriage doctor`. They post nothing, and migrate nothing."""

import logging
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Literal

import sqlalchemy as sa

from bot.errors import InputError
from bot.jobs.errors import JobError, Postponed
from bot.sources.description import description_of
from bot.store import fetched_docs, jobs, replicas, repositories, schema, tables
from bot.store.database import Database, cause_of
from handlers.github.access import Access, AppAccess, access_for
from handlers.github.client import GitHubError
from handlers.github.events import ISSUE_EVENTS
from handlers.github.payloads import RepositoryDetails
from handlers.github.repository import Repository, tolerating
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import GitHubSettings, ModelSettings, Settings, load_settings
from handlers.slack.api import SlackApi, SlackRefusal
from handlers.slack.channels import load_channels
from handlers.slack.inspection import load_grants
from handlers.slack.socket_mode import CONNECTED
from handlers.sources.embedding import find_model
from handlers.sources.files import read_folder
from handlers.sources.places import fetched_docs_folders
from knowledge.errors import KnowledgeError
from knowledge.loader import load_knowledge

MIN_FREE_BYTES = 100 * 1024 * 1024
LATE_SECONDS = 300
_REMEDIES = {  # by a part of the error
    "from a newer kubetriage": "Run the newer release, or restore a backup from before the upgrade.",
    "authentication failed": "Correct the user and password in KUBETRIAGE_DATABASE_URL; percent-encode @, / and :.",
    "does not exist": "Create the role, and the database with that role as its owner.",
    "not a database": "Point KUBETRIAGE_DATABASE_URL at another file, and restore a backup into that.",
}
_PERMISSIONS = {"issues": ("write",), "contents": ("read", "write")}
_UNSEEN = "Check the name, and give the token or the App access to it, with Issues: write and Contents: read."
_CANNOT_COMMENT = (
    "A classic token needs the scope public_repo, or repo for a private repository. A fine-grained one needs Issues: "
    "write, the repository's owner as its resource owner, and that owner's approval."
)
SCOPES = ("commands", "chat:write", "app_mentions:read", "channels:history", "im:history", "files:read")


@dataclass(frozen=True)
class Check:
    subject: str
    status: Literal["ok", "off", "warning", "failed"]
    found: str
    remedy: str | None = None


def examine() -> Iterator[Check]:
    warnings, settings_log = BufferingHandler(capacity=1000), logging.getLogger("handlers.settings")
    settings_log.addHandler(warnings)
    try:
        settings = load_settings()
    except InputError as error:
        yield Check("settings", "failed", str(error), "Mend it and run this again: the other checks need the settings.")
        return
    finally:
        settings_log.removeHandler(warnings)
    yield Check("settings", "ok", f"valid, in {settings.mode} mode")
    yield from (Check("settings", "warning", record.getMessage()) for record in warnings.buffer)
    try:
        yield Check("patterns", "ok", f"{len(load_knowledge(folders=settings.packs).patterns)} load")
        packs = settings.packs
    except KnowledgeError as error:
        yield Check(
            "patterns", "failed", str(error), "Run `kubetriage patterns check` on the KUBETRIAGE_PACKS folders."
        )
        packs = ()
    yield from check_sources(settings)
    yield from check_model(settings.model)
    yield from check_database(settings)
    yield from check_github(settings.github, packs, comments=settings.mode != "shadow")
    yield from check_slack(settings)


def check_model(settings: ModelSettings) -> Iterator[Check]:
    """Sends one fixed sentence, and nothing of any thread."""
    if not settings.url:
        yield Check("language model", "off", "no text leaves", "Set KUBETRIAGE_MODEL_URL and KUBETRIAGE_MODEL.")
        return
    from handlers.model.client import Client, ModelError

    try:
        answer = Client(settings).complete([{"role": "user", "content": 'Answer with the JSON object {"ok": true}.'}])
    except ModelError as error:
        remedy = "The address of an OpenAI-compatible endpoint usually ends in /v1. Until it answers, patterns decide."
        yield Check("language model", "failed", str(error), remedy)
        return
    reads = ", ".join(["public repositories", *sorted(settings.may_read)])
    yield Check("language model", "ok", f"{settings.name} answers, and may read: {reads}")
    if '"ok"' not in answer.content:
        yield Check(
            "language model", "warning", "it did not give the JSON that it was asked for", "Use a larger model."
        )


def check_sources(settings: Settings) -> Iterator[Check]:
    """Reads the docs, and leaves their indexing to the server."""
    without = "docs are searched by their words alone, and no FAQ entry is suggested"
    try:
        if embedder := find_model(settings.embeddings):
            embedder([""])
            yield Check("embedding model", "ok", f"loads from {embedder.folder}")
        else:
            yield Check("embedding model", "off", without, "Run `kubetriage docs model`, or set KUBETRIAGE_EMBEDDINGS.")
    except InputError as error:
        yield Check("embedding model", "failed", str(error), "Run `kubetriage docs model --to FOLDER`.")
    if not (folders := settings.docs or fetched_docs_folders()):
        found = "there is no docs folder, so only repositories with `docs:` in their settings get answers from docs"
        yield Check("docs", "off", found, "Set KUBETRIAGE_DOCS, or run `kubetriage docs fetch karmada`.")
    for folder in folders:
        try:
            files = read_folder(folder)
            description_of(files.texts)
        except InputError as error:
            yield Check("docs", "failed", str(error), "Mend the folder. Until then its last good index is used.")
            continue
        yield Check("docs", "ok", f"{folder} has {len(files.texts)} files")
        if files.problems:
            found = f"{len(files.problems)} left out, such as {files.problems[0]}"
            yield Check("docs", "warning", found, "`kubetriage docs index` lists them.")


def check_database(settings: Settings) -> Iterator[Check]:
    url = sa.make_url(settings.database_url)
    if url.get_backend_name() == "sqlite":
        file = Path(url.database or "")
        yield from _check_folder(file.absolute().parent)
        if not file.exists():
            return
    try:
        with closing(Database(settings.database_url, migrate=False)) as database:
            yield from _check_contents(database)
    except InputError as error:
        otherwise = "Check KUBETRIAGE_DATABASE_URL, and that the database is running and can be reached from here."
        remedy = next((remedy for part, remedy in _REMEDIES.items() if part in str(error)), otherwise)
        yield Check("database", "failed", str(error), remedy)
    except sa.exc.SQLAlchemyError as error:
        yield Check("database", "failed", cause_of(error), "Connect to the primary, as the database's owner.")


def _check_folder(folder: Path) -> Iterator[Check]:
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        remedy = "Create it for this user, or change KUBETRIAGE_DATABASE_URL. An absolute path needs four slashes."
        yield Check("database", "failed", f"{folder} is not a folder that can be written", remedy)
    elif (free := shutil.disk_usage(folder).free) < MIN_FREE_BYTES:
        remedy = "Grow the volume, or lower KUBETRIAGE_RETENTION_DAYS."
        yield Check("database", "warning", f"{folder} has {free >> 20} MB free", remedy)
    else:
        yield Check("database", "ok", f"SQLite can write in {folder}")


def _check_contents(database: Database) -> Iterator[Check]:
    with database.transaction() as connection:
        if not database.file and not connection.scalar(
            sa.text("SELECT has_database_privilege(current_database(), 'CREATE')")
        ):
            yield Check("database", "failed", "the role may not create schemas", "Make it the database's owner.")
            return
        if database.revision != schema.latest():
            found = f"has schema {database.revision}" if database.revision else "is empty"
            yield Check("database", "ok", f"{database} {found}; the server will migrate it to {schema.latest()}")
            return
        connection.execute(tables.replicas.delete().where(sa.false()))  # refused by a read-only database
        running, backlog = replicas.running(connection), jobs.backlog(connection)
        by_state, watched = jobs.count_by_state(connection), repositories.every(connection)
        docs = fetched_docs.every(connection)
    yield Check("database", "ok", f"{database} has the current schema, {database.revision}")
    if running:
        yield Check("servers", "ok", ", ".join(f"{replica.id} ({replica.release})" for replica in running))
    else:
        yield Check("servers", "warning", "none is running on this database", "Start `kubetriage serve`.")
    for replica in running:
        if replica.socket_mode == CONNECTED:
            yield Check("Socket Mode", "ok", f"{replica.id} is connected")
        elif replica.socket_mode:
            remedy = "It keeps trying. Check that it can reach Slack, by WebSocket too, and SLACK_APP_TOKEN."
            status: Literal["warning", "failed"] = "warning" if replica.socket_mode.endswith("connecting") else "failed"
            yield Check("Socket Mode", status, f"{replica.id} is not connected: {replica.socket_mode}", remedy)
    yield Check("jobs", "ok", f"{by_state['due']} due, {by_state['scheduled']} scheduled")
    if running and backlog.oldest_seconds > LATE_SECONDS:
        found = f"the oldest has waited {backlog.oldest_seconds / 60:.0f} minutes"
        yield Check("jobs", "warning", found, "If it does not shrink, add replicas on PostgreSQL.")
    if by_state["retrying"] or by_state["given_up"]:
        found = f"{by_state['retrying']} will be retried, {by_state['given_up']} have given up"
        remedy = "`kubetriage queue jobs` says why; `kubetriage queue retry` runs them again."
        yield Check("jobs", "failed" if by_state["given_up"] else "warning", found, remedy)
    for repository in watched:
        if repository.problem:
            yield Check(repository.name, "warning", repository.problem, "Mend that file on the default branch.")
    for each in docs:
        subject, kept = f"docs of {each.repository}", "; the last good copy is used" if each.revision else ""
        if each.problem:
            yield Check(subject, "warning", each.problem + kept, "Check `docs:` in the repository's settings.")
        else:
            yield Check(subject, "ok", f"{each.name} is {'up to date' if each.revision else 'being fetched'}")


def check_github(settings: GitHubSettings, packs: Sequence[Path], *, comments: bool = True) -> Iterator[Check]:
    if not settings.has_credentials:
        if settings.webhook_secret or settings.repositories:
            remedy = "Set GITHUB_TOKEN, or GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY."
            yield Check("GitHub", "failed", "it has settings, but no credentials", remedy)
        else:
            yield Check("GitHub", "off", "no credentials are set")
        return
    access = access_for(settings)
    try:
        yield Check("GitHub", "ok", f"signed in to {settings.api_url} as {access.login}")
        if isinstance(access, AppAccess):
            yield from _check_app(access, settings)
        elif not (settings.webhook_secret or settings.repositories):
            remedy = "Set KUBETRIAGE_REPOSITORIES to poll, or GITHUB_WEBHOOK_SECRET for a webhook."
            yield Check("GitHub", "failed", "no issue will arrive", remedy)
    except JobError as error:
        yield _trouble("GitHub", error, "Check GITHUB_API_URL; on Enterprise Server it ends in /api/v3.")
        return
    config_loader = RepoConfigLoader(packs)
    token = settings.token if comments else None
    yield from (_check_repository(access, config_loader, name, token) for name in settings.repositories)


def _check_app(app: AppAccess, settings: GitHubSettings) -> Iterator[Check]:
    installations = app.installations()
    if not installations:
        yield Check("GitHub", "failed", "the App is installed nowhere", "Install it, from the App's page.")
    for installation in installations:
        subject, granted = f"installation {installation.id}", installation.permissions
        lacking = [f"{name}: {enough[0]}" for name, enough in _PERMISSIONS.items() if granted.get(name) not in enough]
        unheard = [event for event in ISSUE_EVENTS if settings.webhook_secret and event not in installation.events]
        if installation.suspended_at:
            yield Check(subject, "warning", "it is suspended", "Unsuspend it in the account's settings.")
        elif lacking:
            remedy = "Add that in the App's settings, then accept the request in the account's."
            yield Check(subject, "failed", f"it lacks {' and '.join(lacking)}", remedy)
        elif unheard:
            found = f"it gets no {' or '.join(unheard)} events, so replies wait for polling"
            yield Check(subject, "warning", found, "Subscribe to them in the App's settings.")
        else:
            yield Check(subject, "ok", f"may comment in {len(app.repositories_of(installation.id))} repositories")


def _check_repository(access: Access, config_loader: RepoConfigLoader, name: str, token: str | None) -> Check:
    try:
        repository = access.repository(name)
        about = repository.details()
        if about.archived or not about.has_issues:
            found = "it is archived" if about.archived else "its issues are switched off"
            return Check(name, "failed", f"{found}, so nobody can comment", "Change that in its settings.")
        if about.full_name.lower() != name:
            return Check(
                name, "failed", f"it is now {about.full_name}", "Change KUBETRIAGE_REPOSITORIES; the queue follows."
            )
        next(repository.issues({"state": "open"}), None)
        rules = config_loader.read(repository)
        may_comment = _may_comment(repository, about, token) if token else True
    except JobError as error:
        return _trouble(name, error, _UNSEEN)
    if rules.problem:
        return Check(name, "failed", rules.problem, "Mend that file on the default branch.")
    if not rules.settings.enabled:
        return Check(name, "off", "its settings switch the bot off")
    if may_comment is False:
        return Check(name, "failed", "the token can read its issues, but may not comment", _CANNOT_COMMENT)
    unknown = "" if may_comment else "; GitHub does not tell whether this token may comment"
    return Check(name, "ok", f"its issues and settings can be read{unknown}")


def _may_comment(repository: Repository, about: RepositoryDetails, token: str) -> bool | None:
    """None if GitHub does not tell. A fine-grained token's rights show only in a refusal."""
    if not token.startswith("github_pat_"):
        scopes = repository.token_scopes()
        return None if scopes is None else "repo" in scopes or ("public_repo" in scopes and not about.private)
    issue = next((each for each in islice(repository.issues({"state": "all"}), 100) if not each.locked), None)
    if not issue:
        return None
    with tolerating(403, 404):
        repository.try_to_comment(issue.number)
        return True
    return False


def _trouble(subject: str, error: JobError, if_refused: str) -> Check:
    if isinstance(error, Postponed):
        return Check(subject, "warning", str(error), f"Wait {error.seconds / 60:.0f} minutes; jobs do so too.")
    if isinstance(error, GitHubError) and error.status == 401:
        remedy = "Replace GITHUB_TOKEN. For an App, check that the key is GITHUB_APP_ID's, and this machine's clock."
    elif isinstance(error, GitHubError) and error.may_pass:
        remedy = "Check GITHUB_API_URL, and that it can be reached from here."
    else:
        remedy = if_refused
    return Check(subject, "failed", str(error), remedy)


def check_slack(settings: Settings) -> Iterator[Check]:
    slack = settings.slack
    try:
        channels = load_channels(slack.channels_file, settings.mode).listed
        load_grants(slack.inspect_file)
    except InputError as error:
        yield Check("Slack", "failed", str(error), "Mend that file.")
        return
    if not slack.bot_token:
        if slack.signing_secret or channels:
            yield Check("Slack", "failed", "it has settings, but no credentials", "Set SLACK_BOT_TOKEN.")
        else:
            yield Check("Slack", "off", "no credentials are set")
        return
    api = SlackApi(slack)
    try:
        yield Check("Slack", "ok", f"signed in to {api.identity.url} as {api.identity.user_id}")
    except JobError as error:
        yield Check("Slack", "failed", str(error), "Copy the Bot User OAuth Token again, and check SLACK_API_URL.")
        return
    if api.scopes is not None and (lacking := [scope for scope in SCOPES if scope not in api.scopes]):
        yield Check("Slack", "failed", f"the app lacks {', '.join(lacking)}", "Add the scopes, and reinstall the app.")
    if slack.app_token:
        try:
            SlackApi(slack.model_copy(update={"bot_token": slack.app_token})).call("apps.connections.open")
            yield Check("Socket Mode", "ok", "Slack accepts SLACK_APP_TOKEN")
        except JobError as error:
            found = str(error).removesuffix("; check SLACK_BOT_TOKEN")
            yield Check("Socket Mode", "failed", found, "Make a new SLACK_APP_TOKEN, with the scope connections:write.")
    yield from (_check_channel(api, channel) for channel in channels)


def _check_channel(api: SlackApi, channel: str) -> Check:
    try:
        latest = api.call("conversations.history", channel=channel, limit=1).get("messages")
    except SlackRefusal as refusal:
        remedy = "Check the id, and /invite the bot there. A private channel also needs the scope groups:history."
        return Check(channel, "failed", str(refusal), remedy)
    except JobError as error:
        return Check(channel, "warning", str(error), "Try again in a minute.")
    try:
        if latest:
            api.call("conversations.replies", channel=channel, ts=latest[0].get("ts"), limit=1)
    except JobError as error:
        remedy = "Listed channels work all the same. Elsewhere the bot sees only the message that mentions it."
        return Check(channel, "warning", f"its threads cannot be read: {error}", remedy)
    return Check(channel, "ok", "the bot is a member")
