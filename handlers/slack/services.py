"""What Slack's listeners and jobs share."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from bot.store import repositories
from bot.store.database import Database
from bot.thread import Thread
from bot.triage import Advisor
from handlers.repo_config.loader import RepoConfigLoader
from handlers.repo_config.settings import SETTINGS_PATH, parse_settings
from handlers.settings import Consent
from handlers.slack.api import SlackApi
from handlers.slack.channels import Channels
from handlers.slack.inspection import Grant
from knowledge.base import Knowledge

# By repository, with only its public sources, and the consents that a model needs to read the thread.
AdvisorFor = Callable[[str, Collection[Consent] | None], Advisor]


class Issues(Protocol):
    """The project's issue tracker. `private` lists the private repositories that a channel may see."""

    def is_visible(self, repository: str, private: Collection[str]) -> bool: ...

    def thread(self, url: str, private: Collection[str], knowledge: Callable[[str], Knowledge]) -> Thread: ...


@dataclass(frozen=True)
class Services:
    api: SlackApi
    database: Database
    channels: Channels
    grants: dict[str, Grant]
    config_loader: RepoConfigLoader
    issues: Issues
    advisor: AdvisorFor

    def knowledge(self, repository: str, without: Collection[str] = ()) -> Knowledge:
        """With the repository's own and disabled patterns, as the bot last read them."""
        with self.database.reading() as connection:
            stored = repositories.find(connection, repository)
        return self.config_loader.stored_knowledge((stored and stored.good_files) or {}, without)

    def refuses_a_model(self, repository: str) -> bool:
        with self.database.reading() as connection:
            stored = repositories.find(connection, repository)
        return parse_settings(((stored and stored.good_files) or {}).get(SETTINGS_PATH, "")).model == "never"
