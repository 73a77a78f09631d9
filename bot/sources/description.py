"""What a docs source says about itself in `kubetriage-docs.yaml`. A preset is such a description, built in."""

from functools import cache
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bot.errors import InputError
from knowledge.yaml_reader import Document, YamlError

DESCRIPTION_FILE = "kubetriage-docs.yaml"
_PRESETS = files("knowledge").joinpath("data", "docs")
PRESET_NAMES = tuple(sorted(each.name.removesuffix(".yaml") for each in _PRESETS.iterdir()))

Address = Annotated[str, Meta(pattern=r"^https?://[A-Za-z0-9.-]+(:[0-9]+)?(/[A-Za-z0-9_./~%+-]*)?\Z")]
_NAME = r"(?!\.\.?(/|\Z))[A-Za-z0-9_.-]+"
Folder = Annotated[str, Meta(pattern=rf"^({_NAME}(/{_NAME})*/?)?\Z", max_length=200)]


class Origin(Struct, frozen=True, forbid_unknown_fields=True):
    """A folder of a GitHub repository."""

    repository: Annotated[str, Meta(pattern=rf"^{_NAME}/{_NAME}\Z", max_length=200)]
    folder: Folder = ""
    ref: Folder = ""  # a branch or tag, if not the default branch
    url: Address | None = None  # of the site, if its configuration does not say
    into: Folder = ""  # where its files go among those of the others

    @property
    def name(self) -> str:
        return f"{self.repository}/{self.folder}".rstrip("/") + (f"@{self.ref}" if self.ref else "")


DocsSetting = str | Origin  # text is a preset's name, or OWNER/REPO[/FOLDER]


class Description(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=100)] = ""  # a word that all its pages share, and so tells none apart
    product: str = ""  # keeps it from threads about other products
    url: Address | None = None
    route: Folder | None = None  # of a Docusaurus site's docs
    source_url: Address | None = None  # where the files themselves can be read, if no site publishes them
    release_notes_url: Address | None = None
    questions: dict[str, Annotated[tuple[str, ...], Meta(max_length=50)]] = {}  # by PAGE or PAGE#ANCHOR


class Preset(Description, frozen=True):
    recognised_by: str = ""  # a folder that only these docs have
    fetch: tuple[Origin, ...] = ()


@cache
def preset(name: str) -> Preset:
    return Document(name, _PRESETS.joinpath(f"{name}.yaml").read_text("utf-8")).convert(Preset)


def checked_setting(setting: DocsSetting) -> DocsSetting:
    """A preset's name or an origin. Raises InputError."""
    if isinstance(setting, Origin) or setting in PRESET_NAMES:
        return setting
    parts = setting.split("/")
    try:
        return msgspec.convert({"repository": "/".join(parts[:2]), "folder": "/".join(parts[2:])}, Origin)
    except msgspec.ValidationError:
        raise InputError(f"{setting[:100]!r} is neither OWNER/REPO nor a preset ({', '.join(PRESET_NAMES)})") from None


def origins_of(setting: DocsSetting) -> tuple[Origin, ...]:
    checked = checked_setting(setting)
    return (checked,) if isinstance(checked, Origin) else preset(checked).fetch


def name_of(setting: DocsSetting) -> str:
    """It changes with anything that calls for a new fetch."""
    checked = checked_setting(setting)
    return checked if isinstance(checked, str) else checked.name + (f" ({checked.url})" if checked.url else "")


def description_of(texts: dict[str, str]) -> Description:
    """Raises InputError."""
    if DESCRIPTION_FILE in texts:
        try:
            return Document(DESCRIPTION_FILE, texts[DESCRIPTION_FILE]).convert(Description)
        except YamlError as error:
            raise InputError(str(error)) from error
    known = (each for each in map(preset, PRESET_NAMES) if any(path.startswith(each.recognised_by) for path in texts))
    return next(known, Description())
