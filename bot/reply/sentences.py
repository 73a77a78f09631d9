"""The sentences of a conversation, from `sentences.toml`, in the thread's language."""

import tomllib
from functools import cache
from importlib.resources import files

from bot.verdict import Language


def say(name: str, language: Language, **values: str) -> str:
    """`values` must be inert Markdown already."""
    template = _sentences()[name][language]
    for key, value in values.items():  # Chinese sets a space beside Latin text, and none beside its own
        if language == "zh" and value[-1:] >= "\u4e00":
            template = template.replace(f"{{{key}}} ", f"{{{key}}}")
    return template.format(**values)


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return tomllib.loads(files("bot.reply").joinpath("sentences.toml").read_text("utf-8"))
