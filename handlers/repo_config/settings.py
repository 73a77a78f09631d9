"""The format of `.github/kubetriage.yaml`."""

import difflib
from collections.abc import Hashable
from typing import Annotated, Any

import msgspec
import yaml
from msgspec import Meta, Struct

from bot.conversation.policy import Mode, Policy, quieter
from bot.errors import InputError
from knowledge.schema import Category
from knowledge.yaml_errors import line_of, reason_for

SETTINGS_PATH = ".github/kubetriage.yaml"
PATTERNS_FOLDER = ".github/kubetriage"

Name = Annotated[str, Meta(min_length=1, max_length=100)]


class LabelSettings(Struct, frozen=True, forbid_unknown_fields=True):
    needs_information: Name | None = None
    categories: dict[Category, Name] = {}

    @property
    def names(self) -> set[str]:
        return {name.lower() for name in (self.needs_information, *self.categories.values()) if name}


class RepositorySettings(Struct, frozen=True, forbid_unknown_fields=True):
    enabled: bool = True
    mode: Mode = "auto"
    min_confidence: Annotated[float, Meta(ge=0, le=1)] = Policy.min_confidence
    max_replies: Annotated[int, Meta(ge=0, le=20)] = Policy.max_replies
    maintainers: tuple[Name, ...] = ()
    bots: tuple[Name, ...] = ()
    ignore_labels: tuple[Name, ...] = ()
    disabled_patterns: tuple[Name, ...] = ()
    labels: LabelSettings = msgspec.field(default_factory=LabelSettings)

    def policy(self, operators_mode: Mode) -> Policy:
        return Policy(quieter(operators_mode, self.mode), self.min_confidence, self.max_replies)

    def trial_policy(self) -> Policy:
        """What the bot would go by once it is switched on."""
        return Policy("auto", self.min_confidence, self.max_replies)


class StrictLoader(yaml.SafeLoader):
    """PyYAML lets the second of two equal keys win, which could undo `mode: shadow` unnoticed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is set twice", problem_mark=key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_settings(text: str) -> RepositorySettings:
    try:
        document = yaml.load(text, StrictLoader)
        return msgspec.convert({} if document is None else document, RepositorySettings)
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{SETTINGS_PATH}:{line_of(error)}: {reason_for(error, text)}") from error
    except msgspec.ValidationError as error:
        raise InputError(f"{SETTINGS_PATH}: {_in_plain_words(str(error))}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise InputError(f"{SETTINGS_PATH}: not YAML text of a sensible size") from error


def _in_plain_words(problem: str) -> str:
    problem = (
        problem.replace("Object contains unknown field", "unknown key").replace("`$.", "`").replace(" - at", " at")
    )
    if problem.startswith("unknown key"):
        keys = (*RepositorySettings.__struct_fields__, *LabelSettings.__struct_fields__)
        written = problem.split("`")[1]
        for meant in difflib.get_close_matches(written, set(keys) - {written}, n=1):
            problem += f"; did you mean `{meant}`?"
    return problem
