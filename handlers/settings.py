"""The operator's settings: read once from the environment and an optional file, and checked before anything starts."""

import difflib
import ipaddress
import logging
import os
import re
from collections.abc import Mapping
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    DirectoryPath,
    Field,
    HttpUrl,
    ValidationError,
    model_validator,
)

from bot.conversation.policy import Mode
from bot.errors import InputError

log = logging.getLogger(__name__)

PUBLIC_API = "https://api.github.com"
SLACK_API = "https://slack.com/api"
REPOSITORY_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,99}/(?!\.\.?(?![\w.-]))[\w.-]{1,100}", re.ASCII)

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _variable(name: str, default: object = None, *, secret: bool = False, rule: str = "", **limits: Any) -> Any:
    """`rule` follows the name in the error. A secret may instead be kept in a file that NAME_FILE points to."""
    return Field(default, validation_alias=name, description=rule, repr=not secret, **limits)


def _number(name: str, default: int, least: int = 0) -> Any:
    return _variable(name, default, rule=f"must be a whole number from {least} to 99999", ge=least, le=99_999)


def _address(name: str, default: str | None, example: str) -> Any:
    return _variable(name, default, rule=f"must be an address such as {example}")


def _split(separator: str) -> BeforeValidator:
    return BeforeValidator(lambda value: re.findall(f"[^{separator}]+", value) if isinstance(value, str) else value)


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _checked_url(url: str) -> str:
    parts = urlsplit(url)
    _require(HttpUrl(url).port and parts.hostname and not (parts.username or parts.query), "")
    if parts.scheme == "http" and not is_loopback(parts.hostname or ""):
        log.warning("%s is not https, so tokens cross the network in the clear", url)
    return url.rstrip("/")


def _checked_repository(name: str) -> str:
    _require(REPOSITORY_NAME.fullmatch(name), f"{name!r} is not OWNER/REPO")
    return name.lower()


def _checked_key(text: str) -> str:
    # Imported here so that commands without an App do not wait for it.
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    pem = text.replace("\\n", "\n")  # many secret stores hold only one line
    _require("ENCRYPTED" not in pem and isinstance(load_pem_private_key(pem.encode(), None), RSAPrivateKey), "")
    return pem


_WORDS = _split(r",\s")
_HOME = BeforeValidator(os.path.expanduser)
Url = Annotated[str, AfterValidator(_checked_url)]
File = Annotated[Path, _HOME]
Folders = Annotated[tuple[Annotated[DirectoryPath, _HOME], ...], _split(os.pathsep)]


class _Section(BaseModel, frozen=True, validate_by_name=True, regex_engine="python-re"):
    """Every section is given all the variables, and takes its own."""


class GitHubSettings(_Section, frozen=True):
    api_url: Url = _address("GITHUB_API_URL", PUBLIC_API, "https://github.example.com/api/v3")
    token: str | None = _variable(
        "GITHUB_TOKEN", secret=True, pattern=r"^[!-~]+$", rule="holds a space or a character that no token has"
    )
    app_id: str | None = _variable("GITHUB_APP_ID")
    app_private_key: Annotated[str, AfterValidator(_checked_key)] | None = _variable(
        "GITHUB_APP_PRIVATE_KEY",
        secret=True,
        rule="is not an RSA key in PEM form; for a path, set GITHUB_APP_PRIVATE_KEY_FILE",
    )
    webhook_secret: str | None = _variable("GITHUB_WEBHOOK_SECRET", secret=True)
    login: str | None = _variable("KUBETRIAGE_GITHUB_LOGIN")
    # Empty means all that GitHub tells us about.
    repositories: Annotated[tuple[Annotated[str, AfterValidator(_checked_repository)], ...], _WORDS] = _variable(
        "KUBETRIAGE_REPOSITORIES", ()
    )
    chosen_poll_seconds: int = _number("KUBETRIAGE_POLL_SECONDS", 0, least=1)

    @property
    def poll_seconds(self) -> float:
        return self.chosen_poll_seconds or (600 if self.webhook_secret else 60)

    @property
    def has_credentials(self) -> bool:
        return bool(self.token or self.app_id)

    def covers(self, repository: str) -> bool:
        return not self.repositories or repository in self.repositories


class SlackSettings(_Section, frozen=True):
    api_url: Url = _address("SLACK_API_URL", SLACK_API, SLACK_API)
    bot_token: str | None = _variable(
        "SLACK_BOT_TOKEN",
        secret=True,
        pattern=r"^(?!xapp-)[!-~]+$",
        rule="must be the Bot User OAuth Token, which starts with xoxb-",
    )
    signing_secret: str | None = _variable("SLACK_SIGNING_SECRET", secret=True)
    app_token: str | None = _variable(
        "SLACK_APP_TOKEN",
        secret=True,
        pattern=r"^(?!xox)[!-~]+$",
        rule="must be an app-level token, which starts with xapp-",
    )
    channels_file: File | None = _variable("KUBETRIAGE_SLACK_CHANNELS")
    inspect_file: File | None = _variable("KUBETRIAGE_SLACK_INSPECT")


class QueueSettings(_Section, frozen=True):
    public_url: Url | None = _address("KUBETRIAGE_PUBLIC_URL", None, "https://triage.example.com")
    client_id: str | None = _variable("GITHUB_CLIENT_ID")
    client_secret: str | None = _variable("GITHUB_CLIENT_SECRET", secret=True)
    slack_viewers: Annotated[frozenset[Annotated[str, AfterValidator(str.lower)]], _split(r",@\s")] = _variable(
        "KUBETRIAGE_SLACK_VIEWERS", frozenset()
    )


Consent = Literal["private-repositories", "slack", "paste", "clusters"]


class ModelSettings(_Section, frozen=True):
    url: Url | None = _address("KUBETRIAGE_MODEL_URL", None, "http://localhost:11434/v1")
    name: str | None = _variable("KUBETRIAGE_MODEL")
    key: str | None = _variable(
        "KUBETRIAGE_MODEL_KEY", secret=True, pattern=r"^[!-~]+$", rule="holds a space or a character that no key has"
    )
    may_read: Annotated[frozenset[Consent], _WORDS] = _variable(
        "KUBETRIAGE_MODEL_MAY_READ", frozenset(), rule="may list only private-repositories, slack, paste and clusters"
    )
    prompt_tokens: int = _number("KUBETRIAGE_MODEL_PROMPT_TOKENS", 10_000, least=3000)
    calls_per_day: int = _number("KUBETRIAGE_MODEL_CALLS_PER_DAY", 500)
    seconds: int = _number("KUBETRIAGE_MODEL_SECONDS", 60, least=1)


class Limits(_Section, frozen=True):
    retention_days: int = _number("KUBETRIAGE_RETENTION_DAYS", 365)  # for this and the two rates, 0 is no limit
    pastes_per_minute: int = _number("KUBETRIAGE_PASTES_PER_MINUTE", 60)
    api_calls_per_minute: int = _number("KUBETRIAGE_API_CALLS_PER_MINUTE", 600)
    backlog: int = _number("KUBETRIAGE_MAX_BACKLOG", 50_000, least=1)
    trusted_proxies: Annotated[
        tuple[Annotated[Network, BeforeValidator(lambda text: ipaddress.ip_network(text, strict=False))], ...], _WORDS
    ] = _variable("KUBETRIAGE_TRUSTED_PROXIES", ())


class Settings(_Section, frozen=True):
    database_url: str = _variable(
        "KUBETRIAGE_DATABASE_URL",
        "sqlite:///kubetriage.db",
        secret=True,
        pattern=r"^(?:sqlite:///(?!:memory:)[^?]+|postgresql://(?:[^/]*@)?(?:[^/@:]*(?::\d+)?|\[.+)/.+)$",
        rule="must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME",
    )
    mode: Mode = _variable("KUBETRIAGE_MODE", "auto", rule="must be auto, draft or shadow")
    api_token: str | None = _variable("KUBETRIAGE_API_TOKEN", secret=True)
    packs: Folders = _variable("KUBETRIAGE_PACKS", (), rule="names something that is not a folder")
    docs: Folders = _variable("KUBETRIAGE_DOCS", (), rule="names something that is not a folder")
    embeddings: str | None = _variable("KUBETRIAGE_EMBEDDINGS")  # the model's folder, or "off"
    limits: Limits = Limits()
    github: GitHubSettings = GitHubSettings()
    slack: SlackSettings = SlackSettings()
    queue: QueueSettings = QueueSettings()
    model: ModelSettings = ModelSettings()

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        github, slack, queue = self.github, self.slack, self.queue
        pair = "{} and {} go together, and only one is set".format
        _require(bool(github.app_id) == bool(github.app_private_key), pair("GITHUB_APP_ID", "GITHUB_APP_PRIVATE_KEY"))
        _require(not (github.token and github.app_id), "set GITHUB_TOKEN or GITHUB_APP_ID, not both")
        _require(slack.bot_token or not slack.app_token, "SLACK_APP_TOKEN needs SLACK_BOT_TOKEN")
        _require(
            slack.signing_secret or slack.app_token or not slack.bot_token,
            "SLACK_BOT_TOKEN needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP",
        )
        _require(bool(queue.client_id) == bool(queue.client_secret), pair("GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"))
        _require(bool(self.model.url) == bool(self.model.name), pair("KUBETRIAGE_MODEL_URL", "KUBETRIAGE_MODEL"))
        if queue.client_id:
            needs = "GITHUB_CLIENT_ID needs"
            _require(queue.public_url, f"{needs} KUBETRIAGE_PUBLIC_URL, to which GitHub sends people back")
            _require(github.has_credentials, f"{needs} GITHUB_TOKEN or GITHUB_APP_ID, to ask who is a maintainer")
        return self


_SECTIONS: dict[str, type[_Section]] = {name: type(each) for name, each in Settings() if isinstance(each, _Section)}
_VARIABLES = {
    str(field.validation_alias): field
    for section in (_SECTIONS | {"": Settings}).values()
    for field in section.model_fields.values()
    if field.validation_alias
}
_SECRETS = [name for name, field in _VARIABLES.items() if not field.repr]
NAMES = (*_VARIABLES, *(f"{name}_FILE" for name in _SECRETS))


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    """The environment overrides the file that KUBETRIAGE_SETTINGS_FILE names. An empty value is no value."""
    for name in environment:  # not an error: Kubernetes sets KUBETRIAGE_PORT and the like for a Service of that name
        if name.startswith("KUBETRIAGE_") and name not in NAMES and (hint := _hint(name)):
            log.warning("%s is not a setting%s", name, hint)
    file = environment.get("KUBETRIAGE_SETTINGS_FILE")
    given = [*(_read_settings_file(file) if file else {}).items(), *environment.items()]
    values = {name: value.strip() for name, value in given if name in NAMES and value.strip()}
    if "KUBETRIAGE_MODE" in dict(given):  # an unset shell variable must not make the bot post
        values.setdefault("KUBETRIAGE_MODE", "")
    for name in _SECRETS:
        if path := values.get(f"{name}_FILE"):
            if name in values:
                raise InputError(f"set {name} or {name}_FILE, not both")
            if (secret := _read(path, f"{name}_FILE").strip()) or _VARIABLES[name].default:
                values[name] = secret
    try:
        return Settings.model_validate(values | dict.fromkeys(_SECTIONS, values))
    except ValidationError as error:
        raise InputError(_explained(error)) from None  # pydantic's own message quotes secrets


def settings_with(docs: tuple[Path, ...]) -> Settings:
    """`--docs` overrides KUBETRIAGE_DOCS."""
    return load_settings().model_copy(update={"docs": docs} if docs else {})


def _explained(error: ValidationError) -> str:
    problem = error.errors()[0]
    reason = problem["msg"].removeprefix("Value error, ")
    name = next((str(step) for step in problem["loc"] if step in _VARIABLES), None)
    if not name:
        return reason
    field = _VARIABLES[name]
    # A URL may hold a password.
    found = f" (found {problem['input']!r})" if field.repr and not name.endswith("_URL") else ""
    return f"{name} {field.description}{found}" if field.description else f"{name}: {reason}"


def _read(path: str, setting: str) -> str:
    try:
        return Path(path).expanduser().read_text(encoding="utf-8-sig")
    except OSError as error:
        raise InputError(f"{setting}: cannot read {path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{setting}: {path} is not UTF-8 text") from error


def _read_settings_file(path: str) -> dict[str, str]:
    values = {}
    for entry in parse_stream(StringIO(_read(path, "KUBETRIAGE_SETTINGS_FILE"))):
        text = entry.original.string
        place = f"{path}:{entry.original.line + text[: len(text) - len(text.lstrip())].count(chr(10))}"
        if entry.error or (entry.key and entry.value is None):
            raise InputError(f"{place}: expected NAME=value")
        if entry.key:
            if entry.key not in NAMES:  # the key itself is not shown: it may be a stray line of a secret
                raise InputError(f"{place}: unknown setting{_hint(entry.key)}")
            values[entry.key] = entry.value or ""
    return values


def _hint(name: str) -> str:
    return "".join(f"; did you mean {meant}?" for meant in difflib.get_close_matches(name, NAMES, n=1, cutoff=0.9))
