"""The operator's settings: read once from the environment and an optional file, and checked before anything starts."""

import difflib
import ipaddress
import logging
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

from bot.conversation.policy import MODES, Mode
from bot.errors import InputError

log = logging.getLogger(__name__)

PUBLIC_API = "https://api.github.com"
SLACK_API = "https://slack.com/api"
REPOSITORY_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,99}/(?!\.\.?(?![\w.-]))[\w.-]{1,100}", re.ASCII)

# Each of these may instead be kept in a file that NAME_FILE points to, as mounted Secrets are.
_SECRETS = (
    "KUBETRIAGE_DATABASE_URL",
    "KUBETRIAGE_API_TOKEN",
    "GITHUB_WEBHOOK_SECRET",
    "GITHUB_TOKEN",
    "GITHUB_APP_PRIVATE_KEY",
    "GITHUB_CLIENT_SECRET",
    "SLACK_BOT_TOKEN",
    "SLACK_SIGNING_SECRET",
    "SLACK_APP_TOKEN",
)
NAMES = (
    *_SECRETS,
    *(f"{name}_FILE" for name in _SECRETS),
    "KUBETRIAGE_MODE",
    "KUBETRIAGE_PACKS",
    "KUBETRIAGE_REPOSITORIES",
    "KUBETRIAGE_POLL_SECONDS",
    "KUBETRIAGE_GITHUB_LOGIN",
    "KUBETRIAGE_RETENTION_DAYS",
    "KUBETRIAGE_MAX_BACKLOG",
    "KUBETRIAGE_PASTES_PER_MINUTE",
    "KUBETRIAGE_API_CALLS_PER_MINUTE",
    "KUBETRIAGE_TRUSTED_PROXIES",
    "GITHUB_APP_ID",
    "GITHUB_API_URL",
    "GITHUB_CLIENT_ID",
    "KUBETRIAGE_PUBLIC_URL",
    "KUBETRIAGE_SLACK_VIEWERS",
    "KUBETRIAGE_SLACK_CHANNELS",
    "KUBETRIAGE_SLACK_INSPECT",
    "SLACK_API_URL",
)


@dataclass(frozen=True)
class GitHubSettings:
    api_url: str = PUBLIC_API
    token: str | None = field(default=None, repr=False)
    app_id: str | None = None
    app_private_key: str | None = field(default=None, repr=False)
    webhook_secret: str | None = field(default=None, repr=False)
    login: str | None = None
    repositories: tuple[str, ...] = ()  # lower case; empty means all that GitHub tells us about
    poll_seconds: float = 60

    @property
    def has_credentials(self) -> bool:
        return bool(self.token or self.app_id)

    def covers(self, repository: str) -> bool:
        return not self.repositories or repository in self.repositories


@dataclass(frozen=True)
class SlackSettings:
    api_url: str = SLACK_API
    bot_token: str | None = field(default=None, repr=False)
    signing_secret: str | None = field(default=None, repr=False)
    app_token: str | None = field(default=None, repr=False)
    channels_file: Path | None = None
    inspect_file: Path | None = None


@dataclass(frozen=True)
class QueueSettings:
    public_url: str | None = None
    client_id: str | None = None
    client_secret: str | None = field(default=None, repr=False)
    slack_viewers: frozenset[str] = frozenset()  # GitHub logins, in lower case


Network = ipaddress.IPv4Network | ipaddress.IPv6Network


@dataclass(frozen=True)
class Limits:
    retention_days: int = 365  # for this and the two rates, 0 is no limit
    pastes_per_minute: int = 60
    api_calls_per_minute: int = 600
    backlog: int = 50_000
    trusted_proxies: tuple[Network, ...] = ()


@dataclass(frozen=True)
class Settings:
    database_url: str = field(default="sqlite:///kubetriage.db", repr=False)
    mode: Mode = "auto"
    api_token: str | None = field(default=None, repr=False)
    packs: tuple[Path, ...] = ()
    limits: Limits = Limits()
    github: GitHubSettings = GitHubSettings()
    slack: SlackSettings = SlackSettings()
    queue: QueueSettings = QueueSettings()


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    """The environment overrides the file that KUBETRIAGE_SETTINGS_FILE names. An empty value is no value."""
    _warn_of_misspellings(environment)
    file = environment.get("KUBETRIAGE_SETTINGS_FILE")
    values = _read_settings_file(file) if file else {}
    values |= {name: environment[name].strip() for name in NAMES if environment.get(name, "").strip()}
    for name in _SECRETS:
        if path := values.get(f"{name}_FILE"):
            if name in values:
                raise InputError(f"set {name} or {name}_FILE, not both")
            values[name] = _read(path, f"{name}_FILE").strip()
    return Settings(
        database_url=_database_url(values.get("KUBETRIAGE_DATABASE_URL", Settings.database_url)),
        mode=_mode(values.get("KUBETRIAGE_MODE", "auto")),
        api_token=values.get("KUBETRIAGE_API_TOKEN") or None,
        packs=_packs(values.get("KUBETRIAGE_PACKS", "")),
        limits=_limits(values),
        github=_github(values),
        slack=_slack(values),
        queue=_queue(values),
    )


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
        if entry.key and entry.key not in NAMES:
            meant = _meant(entry.key)  # the key itself is not shown: it may be a stray line of a secret
            raise InputError(f"{place}: unknown setting" + (f"; did you mean {meant}?" if meant else ""))
        if entry.key and entry.value:
            values[entry.key] = entry.value
    return values


def _meant(name: str) -> str | None:
    return next(iter(difflib.get_close_matches(name, NAMES, n=1, cutoff=0.9)), None)


def _warn_of_misspellings(environment: Mapping[str, str]) -> None:
    # Not an error: Kubernetes sets KUBETRIAGE_PORT and the like for a Service of that name.
    for name in environment:
        if name.startswith("KUBETRIAGE_") and name not in NAMES and (meant := _meant(name)):
            log.warning("%s is not a setting; did you mean %s?", name, meant)


def _database_url(url: str) -> str:
    if not re.fullmatch(r"sqlite:///(?!:memory:)[^?]+|postgresql://(?:[^/]*@)?(?:[^/@:]*(?::\d+)?|\[.+)/.+", url):
        raise InputError("KUBETRIAGE_DATABASE_URL must be sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME")
    return url


def _mode(text: str) -> Mode:
    if text not in MODES:
        raise InputError(f"KUBETRIAGE_MODE must be auto, draft or shadow, not {text!r}")
    return text


def _packs(text: str) -> tuple[Path, ...]:
    folders = tuple(Path(part).expanduser() for part in text.split(os.pathsep) if part)
    for folder in folders:
        if not folder.is_dir():
            raise InputError(f"KUBETRIAGE_PACKS: {folder} is not a folder")
    return folders


def _limits(values: Mapping[str, str]) -> Limits:
    def number(name: str, default: int, least: int = 0) -> int:
        return _whole_number(values.get(name, str(default)), name, least)

    try:
        proxies = values.get("KUBETRIAGE_TRUSTED_PROXIES", "").replace(",", " ").split()
        networks = tuple(ipaddress.ip_network(proxy, strict=False) for proxy in proxies)
    except ValueError as error:
        raise InputError(f"KUBETRIAGE_TRUSTED_PROXIES: {error}") from error
    return Limits(
        retention_days=number("KUBETRIAGE_RETENTION_DAYS", Limits.retention_days),
        pastes_per_minute=number("KUBETRIAGE_PASTES_PER_MINUTE", Limits.pastes_per_minute),
        api_calls_per_minute=number("KUBETRIAGE_API_CALLS_PER_MINUTE", Limits.api_calls_per_minute),
        backlog=number("KUBETRIAGE_MAX_BACKLOG", Limits.backlog, least=1),
        trusted_proxies=networks,
    )


def _github(values: Mapping[str, str]) -> GitHubSettings:
    token, app_id, key = (values.get(name) for name in ("GITHUB_TOKEN", "GITHUB_APP_ID", "GITHUB_APP_PRIVATE_KEY"))
    if bool(app_id) != bool(key):
        raise InputError("GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY go together, and only one is set")
    if token and app_id:
        raise InputError("set GITHUB_TOKEN or GITHUB_APP_ID, not both")
    if token and not re.fullmatch(r"[!-~]+", token):
        raise InputError("GITHUB_TOKEN holds a space or a character that no token has")
    secret = values.get("GITHUB_WEBHOOK_SECRET") or None
    return GitHubSettings(
        api_url=_api_url(
            values.get("GITHUB_API_URL", PUBLIC_API), "GITHUB_API_URL", "https://github.example.com/api/v3"
        ),
        token=token,
        app_id=app_id,
        app_private_key=_private_key(key) if key else None,
        webhook_secret=secret,
        login=values.get("KUBETRIAGE_GITHUB_LOGIN"),
        repositories=_repositories(values.get("KUBETRIAGE_REPOSITORIES", "")),
        poll_seconds=_poll_seconds(values.get("KUBETRIAGE_POLL_SECONDS", "600" if secret else "60")),
    )


def _slack(values: Mapping[str, str]) -> SlackSettings:
    bot_token, secret, app_token = map(values.get, ("SLACK_BOT_TOKEN", "SLACK_SIGNING_SECRET", "SLACK_APP_TOKEN"))
    if bot_token and not (secret or app_token):
        raise InputError("SLACK_BOT_TOKEN needs SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP")
    if app_token and not bot_token:
        raise InputError("SLACK_APP_TOKEN needs SLACK_BOT_TOKEN")
    if bot_token and not re.fullmatch(r"(?!xapp-)[!-~]+", bot_token):
        raise InputError("SLACK_BOT_TOKEN must be the Bot User OAuth Token, which starts with xoxb-")
    if app_token and not re.fullmatch(r"(?!xox)[!-~]+", app_token):
        raise InputError("SLACK_APP_TOKEN must be an app-level token, which starts with xapp-")
    api_url = _api_url(values.get("SLACK_API_URL", SLACK_API), "SLACK_API_URL", SLACK_API)
    files = map(values.get, ("KUBETRIAGE_SLACK_CHANNELS", "KUBETRIAGE_SLACK_INSPECT"))
    channels, grants = (Path(file).expanduser() if file else None for file in files)
    return SlackSettings(api_url, bot_token, secret, app_token, channels, grants)


def _queue(values: Mapping[str, str]) -> QueueSettings:
    url, client_id, secret = map(values.get, ("KUBETRIAGE_PUBLIC_URL", "GITHUB_CLIENT_ID", "GITHUB_CLIENT_SECRET"))
    if bool(client_id) != bool(secret):
        raise InputError("GITHUB_CLIENT_ID and GITHUB_CLIENT_SECRET go together, and only one is set")
    if client_id and not url:
        raise InputError("GITHUB_CLIENT_ID needs KUBETRIAGE_PUBLIC_URL, to which GitHub sends people back")
    if client_id and not (values.get("GITHUB_TOKEN") or values.get("GITHUB_APP_ID")):
        raise InputError("GITHUB_CLIENT_ID needs GITHUB_TOKEN or GITHUB_APP_ID, to ask GitHub who is a maintainer")
    viewers = values.get("KUBETRIAGE_SLACK_VIEWERS", "").replace(",", " ").replace("@", "").lower().split()
    public_url = _api_url(url, "KUBETRIAGE_PUBLIC_URL", "https://triage.example.com") if url else None
    return QueueSettings(public_url, client_id, secret, frozenset(viewers))


def _api_url(url: str, setting: str, example: str) -> str:
    try:
        parts = urlsplit(url)
        well_formed = parts.scheme in ("http", "https") and parts.port != 0 and not (parts.username or parts.query)
    except ValueError:
        well_formed = False
    if not well_formed or not parts.hostname:
        raise InputError(f"{setting} must be an address such as {example}")
    if parts.scheme == "http" and not is_loopback(parts.hostname):
        log.warning("%s is not https, so tokens cross the network in the clear", setting)
    return url.rstrip("/")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _private_key(text: str) -> str:
    # Imported here so that commands without an App do not wait for it.
    from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
    from cryptography.hazmat.primitives.serialization import load_pem_private_key

    pem = text.replace("\\n", "\n")  # many secret stores hold only one line
    try:
        if isinstance(load_pem_private_key(pem.encode(), password=None), RSAPrivateKey):
            return pem
    except (ValueError, TypeError):
        pass
    raise InputError(
        "GITHUB_APP_PRIVATE_KEY is not an RSA key in PEM form; for a path, set GITHUB_APP_PRIVATE_KEY_FILE"
    )


def _repositories(text: str) -> tuple[str, ...]:
    names = text.replace(",", " ").lower().split()
    for name in names:
        if not REPOSITORY_NAME.fullmatch(name):
            raise InputError(f"KUBETRIAGE_REPOSITORIES: {name!r} is not OWNER/REPO")
    return tuple(dict.fromkeys(names))


def _poll_seconds(text: str) -> float:
    return _whole_number(text, "KUBETRIAGE_POLL_SECONDS", least=1)


def _whole_number(text: str, setting: str, least: int) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or int(text) < least:
        raise InputError(f"{setting} must be a whole number from {least} to 99999, not {text!r}")
    return int(text)
