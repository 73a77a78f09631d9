"""Which patterns apply in a channel."""

from collections.abc import Collection

from bot.errors import InputError
from bot.store import repositories
from bot.store.database import Database
from handlers.repo_config.loader import RepoConfig, RepoConfigLoader
from handlers.repo_config.settings import SETTINGS_PATH, RepositorySettings, parse_settings
from knowledge.base import Knowledge
from knowledge.errors import KnowledgeError


class Library:
    def __init__(self, database: Database, config_loader: RepoConfigLoader) -> None:
        self._database = database
        self._config_loader = config_loader

    def knowledge(self, repository: str, without: Collection[str] = ()) -> Knowledge:
        """With the repository's own and disabled patterns, as the bot last read them on GitHub."""
        with self._database.reading() as connection:
            watched = repositories.find(connection, repository)
        files = (watched and watched.good_files) or {}
        try:
            return self._config_loader.knowledge(
                RepoConfig(parse_settings(files.get(SETTINGS_PATH, "")), files), without
            )
        except (InputError, KnowledgeError):  # they were good for an earlier release
            return self._config_loader.knowledge(RepoConfig(RepositorySettings(), None), without)
