"""The sentences of a conversation, from `sentences.toml`, in the thread's language."""

import tomllib
from functools import cache
from importlib.resources import files

from bot.verdict import Language


def say(name: str, language: Language, **values: str) -> str:
    """`values` must be inert Markdown already."""
    return _sentences()[name][language].format(**values)


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("bot.reply").joinpath("sentences.toml").read_text("utf-8"))
