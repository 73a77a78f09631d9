"""The operator's list of channels: the format of the file that KUBETRIAGE_SLACK_CHANNELS names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from bot.conversation.policy import PRIVATE_POLICY, Mode, ModelMode, Policy, quieter
from bot.errors import InputError
from bot.files.decoding import read_text
from handlers.settings import REPOSITORY_NAME
from handlers.slack.address import is_direct
from knowledge.yaml_reader import Document, YamlError

T = TypeVar("T")

_CHANNEL_ID = re.compile(r"[CG][A-Z0-9]{2,30}")
_MEMBER_ID = re.compile(r"[UW][A-Z0-9]{2,30}")
_MAX_REPLIES = 20


class Channel(Struct, frozen=True, forbid_unknown_fields=True):
    repository: str
    maintainers: tuple[str, ...] = ()
    unasked: bool = True
    mode: Mode = "auto"
    model: ModelMode = Policy.model
    min_confidence: Annotated[float, Meta(ge=0, le=1)] = Policy.min_confidence
    max_replies: Annotated[int, Meta(ge=0, le=_MAX_REPLIES)] = Policy.max_replies
    private_repositories: tuple[str, ...] = ()
    digest_hour: Annotated[int, Meta(ge=0, le=23)] | None = None  # in UTC


class Channels:
    def __init__(self, listed: Mapping[str, Channel], mode: Mode) -> None:
        self.listed = listed
        self._mode = mode

    def __getitem__(self, channel: str) -> Channel:
        return self.listed.get(channel) or Channel("", unasked=False)

    @property
    def with_digest(self) -> list[str]:
        return [channel for channel, settings in self.listed.items() if settings.digest_hour is not None]

    def policy(self, channel: str) -> Policy:
        if is_direct(channel):
            return PRIVATE_POLICY
        own = self[channel]
        return Policy(quieter(self._mode, own.mode), own.min_confidence, own.max_replies, model=own.model)


def load_channels(file: Path | None, mode: Mode) -> Channels:
    try:
        return Channels(parse_channels(read_text(file), str(file)) if file else {}, mode)
    except InputError as error:
        raise InputError(f"KUBETRIAGE_SLACK_CHANNELS: {error}") from error


def parse_channels(text: str, name: str) -> dict[str, Channel]:
    entries = parse_entries(text, name, "channel IDs", Channel)
    return {channel: _checked(channel, settings, place) for channel, settings, place in entries}


def parse_entries(text: str, name: str, keys: str, shape: type[T]) -> Iterator[tuple[str, T, str]]:
    """Each key with its settings, and its place for an error to name."""
    try:
        document = Document(name, text, "typed")
        if not isinstance(document.value or {}, dict):
            raise document.error([], f"expected {keys} as keys, each with its settings")
        for key in document.value or {}:
            yield key, document.convert(shape, key), str(document.error([key], key))
    except YamlError as error:
        raise InputError(str(error)) from error


def check_member_ids(members: Iterable[str], place: str) -> None:
    for member in members:
        if not _MEMBER_ID.fullmatch(member):
            raise InputError(f"{place}: {member!r} is not a member ID, such as U0123ABCD; copy it from their profile")


def _checked(channel: str, settings: Channel, place: str) -> Channel:
    if not _CHANNEL_ID.fullmatch(channel):
        raise InputError(f"{place} is not a channel ID, such as C0123ABCD; Slack shows it in the channel's details")
    for repository in (settings.repository, *settings.private_repositories):
        if not REPOSITORY_NAME.fullmatch(repository):
            raise InputError(f"{place}: {repository!r} is not OWNER/REPO")
    check_member_ids(settings.maintainers, place)
    private = tuple(map(str.lower, settings.private_repositories))
    return msgspec.structs.replace(settings, repository=settings.repository.lower(), private_repositories=private)
