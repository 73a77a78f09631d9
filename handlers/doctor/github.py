"""Whether GitHub accepts the credentials, and lets them do what the bot needs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.jobs.errors import JobError, Postponed
from handlers.doctor.check import Check
from handlers.github.access import Access, AppAccess, access_for
from handlers.github.client import GitHubError
from handlers.github.events import ISSUE_EVENTS
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import GitHubSettings

_PERMISSIONS = {"issues": ("write",), "contents": ("read", "write")}
_UNSEEN = "Check the name, and give the token or the App access to it, with Issues: write and Contents: read."


def check_github(settings: GitHubSettings, packs: Sequence[Path]) -> Iterator[Check]:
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
    yield from (_check_repository(access, config_loader, name) for name in settings.repositories)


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


def _check_repository(access: Access, config_loader: RepoConfigLoader, name: str) -> Check:
    try:
        repository = access.repository(name)
        next(repository.issues({"state": "open"}), None)
        rules = config_loader.read(repository)
    except JobError as error:
        return _trouble(name, error, _UNSEEN)
    if rules.problem:
        return Check(name, "failed", rules.problem, "Mend that file on the default branch.")
    if not rules.settings.enabled:
        return Check(name, "off", "its settings switch the bot off")
    unknown = "" if isinstance(access, AppAccess) else "; GitHub does not tell whether a token may comment"
    return Check(name, "ok", f"its issues and settings can be read{unknown}")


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
