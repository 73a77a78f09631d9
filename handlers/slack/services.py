"""What Slack's listeners and jobs share."""

from dataclasses import dataclass

from bot.store.database import Database
from handlers.repo_config.loader import RepoConfigLoader
from handlers.settings import Settings
from handlers.slack.api import SlackApi
from handlers.slack.channels import Channels, load_channels
from handlers.slack.inspection import Grant, load_grants
from handlers.slack.library import Library


@dataclass(frozen=True)
class Services:
    api: SlackApi
    database: Database
    channels: Channels
    library: Library
    grants: dict[str, Grant]

    @classmethod
    def of(cls, settings: Settings, database: Database, config_loader: RepoConfigLoader) -> "Services":
        channels = load_channels(settings.slack.channels_file, settings.mode)
        grants = load_grants(settings.slack.inspect_file)
        return cls(SlackApi(settings.slack), database, channels, Library(database, config_loader), grants)
