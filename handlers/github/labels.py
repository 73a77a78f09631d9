"""Puts on and takes off the configured labels, without undoing what a person did."""

import logging
from datetime import datetime

from bot.reply.marker import Marker
from handlers.github.client import GitHubError
from handlers.github.payloads import Issue
from handlers.github.repository import Repository
from handlers.repo_config.settings import LabelSettings

log = logging.getLogger(__name__)


class Labeller:
    def __init__(self, repository: Repository, issue: Issue, settings: LabelSettings, login: str) -> None:
        self._repository = repository
        self._number = issue.number
        self._present = {name.lower() for name in issue.label_names}
        self._settings = settings
        self._login = login.lower()

    def label_of(self, marker: Marker) -> str | None:
        if marker.kind == "handover":
            return self._settings.needs_maintainer
        if marker.kind == "ask":
            return self._settings.needs_information
        return next((name for category, name in self._settings.categories.items() if category == marker.category), None)

    def add(self, name: str | None) -> None:
        if not name or name.lower() in self._present:
            return
        if not self._repository.has_label(name):  # GitHub would create it
            log.warning("%s has no label %r, so it is not used", self._repository.name, name)
            return
        try:
            self._repository.add_label(self._number, name)
            self._present.add(name.lower())
        except GitHubError as error:
            self._shrug_off_refusal(error)

    def remove(self, name: str | None, *, answered_at: datetime | None = None) -> None:
        """A person's label stays, unless it is a request that the reporter has answered since."""
        if not name or name.lower() not in self._present:
            return
        added = self._repository.last_labelling(self._number, name)
        by_person = added and added.actor and added.actor.login.lower() != self._login
        if added and by_person and not (answered_at and answered_at > added.created_at):
            return
        try:
            self._repository.remove_label(self._number, name)
            self._present.discard(name.lower())
        except GitHubError as error:
            self._shrug_off_refusal(error)

    def _shrug_off_refusal(self, error: GitHubError) -> None:
        """A token that may comment but not label should still get its comment out."""
        if error.status not in (403, 404, 422):
            raise error
        log.warning("cannot change labels in %s: %s", self._repository.name, error)
