"""Words of like meaning, for the classifier of purposes."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def word_groups() -> dict[str, list[str]]:
    document = tomllib.loads((Path(__file__).parent / "data" / "word_groups.toml").read_text("utf-8"))
    return {name: [entry.strip() for entry in entries.split(",")] for name, entries in document.items()}
