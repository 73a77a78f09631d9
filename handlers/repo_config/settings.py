"""The format of `.github/kubetriage.yaml`."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bot.conversation.policy import Mode, ModelMode, Policy, quieter
from bot.errors import InputError
from bot.sources.description import DocsSetting, Origin, name_of
from knowledge.schema import Category
from knowledge.yaml_reader import Document, YamlError

SETTINGS_PATH = ".github/kubetriage.yaml"
PATTERNS_FOLDER = ".github/kubetriage"

Name = Annotated[str, Meta(min_length=1, max_length=100)]
Handle = Annotated[str, Meta(pattern=r"^@?[A-Za-z0-9][\w-]{0,38}(/[\w.-]{1,100})?\Z")]  # of a person or a team


class LabelSettings(Struct, frozen=True, forbid_unknown_fields=True):
    needs_information: Name | None = None
    needs_maintainer: Name | None = None
    categories: dict[Category, Name] = {}

    @property
    def names(self) -> set[str]:
        return {
            name.lower() for name in (self.needs_information, self.needs_maintainer, *self.categories.values()) if name
        }


class RepositorySettings(Struct, frozen=True, forbid_unknown_fields=True):
    enabled: bool = True
    mode: Mode = "auto"
    model: ModelMode = Policy.model
    min_confidence: Annotated[float, Meta(ge=0, le=1)] = Policy.min_confidence
    max_replies: Annotated[int, Meta(ge=0, le=20)] = Policy.max_replies
    maintainers: tuple[Name, ...] = ()
    bots: tuple[Name, ...] = ()
    ignore_labels: tuple[Name, ...] = ()
    disabled_patterns: tuple[Name, ...] = ()
    hand_over_to: tuple[Handle, ...] = ()
    labels: LabelSettings = msgspec.field(default_factory=LabelSettings)
    docs: DocsSetting | Annotated[tuple[str | Origin, ...], Meta(max_length=5)] | None = None

    def __post_init__(self) -> None:
        try:
            _ = self.docs_sources
        except InputError as error:
            raise ValueError(f"`docs`: {error}") from error

    @property
    def docs_sources(self) -> list[DocsSetting]:
        listed = self.docs if isinstance(self.docs, tuple) else filter(None, [self.docs])
        return list({name_of(each): each for each in listed}.values())

    def policy(self, operators_mode: Mode) -> Policy:
        return Policy(quieter(operators_mode, self.mode), self.min_confidence, self.max_replies, model=self.model)

    def trial_policy(self) -> Policy:
        """What the bot would go by once it is switched on."""
        return Policy("auto", self.min_confidence, self.max_replies, model="never" if self.model == "never" else "auto")


def parse_settings(text: str) -> RepositorySettings:
    try:
        return Document(SETTINGS_PATH, text, "typed").convert(RepositorySettings)
    except YamlError as error:
        raise InputError(str(error)) from error
