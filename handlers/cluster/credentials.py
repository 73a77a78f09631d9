"""What a kubeconfig's user sends, by kubectl's rules.

The Python client differs: it ignores impersonation, does not trim a token file, runs a plugin without a time limit,
goes on anonymously when that fails, and spends an OIDC refresh token without saving its successor.
"""

import json
import os
import subprocess
import sys
from base64 import b64encode, urlsafe_b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

import msgspec

from bot.errors import InputError
from bot.snapshot.describe import Object


class SignInFailed(Exception):
    """The kubeconfig is sound, but no credential is to be had now. The message holds none."""


class Credential(msgspec.Struct, frozen=True, rename="camel"):
    """The `status` of an ExecCredential."""

    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None

    @property
    def has_expired(self) -> bool:
        return bool(self.expiration_timestamp and self.expiration_timestamp.astimezone(UTC) <= datetime.now(UTC))


class _Answer(msgspec.Struct, rename="camel"):
    api_version: str
    status: Credential


class _Variable(msgspec.Struct):
    name: str
    value: str


class _Plugin(msgspec.Struct, rename="camel"):
    command: str
    api_version: str
    args: list[str] | None = None
    env: list[_Variable] | None = None
    install_hint: str | None = None
    provide_cluster_info: bool | None = None
    interactive_mode: str | None = None


class _Provider(msgspec.Struct):
    name: str
    config: dict[str, object] | None = None


class Entry(msgspec.Struct, frozen=True):
    """An item of `users`. Its client certificate is left to the library."""

    token: str | None = None
    token_file: str | None = msgspec.field(default=None, name="tokenFile")
    username: str | None = None
    password: str | None = None
    plugin: _Plugin | None = msgspec.field(default=None, name="exec")
    provider: _Provider | None = msgspec.field(default=None, name="auth-provider")
    as_user: str | None = msgspec.field(default=None, name="as")
    as_uid: str | None = msgspec.field(default=None, name="as-uid")
    as_groups: list[str] | None = msgspec.field(default=None, name="as-groups")
    as_extra: dict[str, list[str]] | None = msgspec.field(default=None, name="as-user-extra")


@dataclass(frozen=True)
class User:
    entry: Entry = field(repr=False)
    folder: Path  # of its kubeconfig, which relative paths start from
    cluster: Object = field(repr=False)  # as a plugin may ask to be told
    has_certificate: bool
    may_prompt: bool

    def sign_in(self, seconds: float) -> Credential:
        """Raises SignInFailed, or InputError for a kubeconfig that cannot work."""
        entry = self.entry
        if entry.token or entry.token_file:
            return Credential(self._stored_token())
        if entry.provider:
            return Credential(_provided_token(entry.provider))
        if entry.plugin and not (entry.username or self.has_certificate):
            return self._run(entry.plugin, seconds)
        return Credential()

    def headers(self, credential: Credential) -> list[tuple[str, str]]:
        headers = list(self._impersonation())
        if credential.token:
            headers.append(("Authorization", f"Bearer {credential.token}"))
        elif self.entry.username:
            pair = f"{self.entry.username}:{self.entry.password or ''}"
            headers.append(("Authorization", f"Basic {b64encode(pair.encode()).decode()}"))
        for name, value in headers:
            if not value.isprintable():  # http.client would refuse it, and quote it
                raise InputError(f"the kubeconfig's user gives a line break or a control character for {name}")
        return [(name, value.encode().decode("latin-1")) for name, value in headers]

    def _impersonation(self) -> Iterator[tuple[str, str]]:
        entry = self.entry
        if not entry.as_user:
            if entry.as_uid or entry.as_groups or entry.as_extra:
                raise InputError("the kubeconfig's user has as-uid, as-groups or as-user-extra, but no `as`")
            return
        yield "Impersonate-User", entry.as_user
        if entry.as_uid:
            yield "Impersonate-Uid", entry.as_uid
        yield from (("Impersonate-Group", group) for group in entry.as_groups or ())
        for key, values in (entry.as_extra or {}).items():
            yield from ((f"Impersonate-Extra-{quote(key, safe='')}", value) for value in values)

    def _stored_token(self) -> str:
        """The file comes first, as it may have been rotated."""
        token, path = self.entry.token or "", self.folder / (self.entry.token_file or "")
        try:
            if self.entry.token_file:
                token = path.read_text(encoding="utf-8-sig", errors="replace").strip() or token
        except OSError as error:
            if not token:
                raise InputError(f"cannot read the tokenFile {path}: {error.strerror}") from None
        if not token.strip():
            raise InputError(f"the tokenFile {path} is empty")
        return token.strip()

    def _run(self, plugin: _Plugin, seconds: float) -> Credential:
        name = f"the credential plugin {plugin.command}"
        interactive = self.may_prompt and plugin.interactive_mode != "Never" and bool(sys.stdin and sys.stdin.isatty())
        if plugin.interactive_mode == "Always" and not interactive:
            raise SignInFailed(f"{name} needs a terminal")
        spec = {"interactive": interactive} | ({"cluster": self.cluster} if plugin.provide_cluster_info else {})
        request = json.dumps({"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec}, default=str)
        variables = {each.name: each.value for each in plugin.env or ()}
        try:
            done = subprocess.run(
                [self.folder / plugin.command if os.sep in plugin.command else plugin.command, *(plugin.args or ())],
                env={**os.environ, **variables, "KUBERNETES_EXEC_INFO": request},
                stdin=None if interactive else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=None if interactive else subprocess.PIPE,
                timeout=seconds,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise SignInFailed(f"{name} did not finish within the time limit{_last_words(error.stderr)}") from None
        except OSError as error:
            hint = " ".join((plugin.install_hint or "").split())
            raise SignInFailed(f"{name} cannot be run: {error.strerror}. {hint}".strip()) from None
        if done.returncode:
            raise SignInFailed(f"{name} failed with status {done.returncode}{_last_words(done.stderr)}")
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            answer = msgspec.json.decode(done.stdout, type=_Answer)
            found = answer.status
            has_any = found.token or (found.client_certificate_data and found.client_key_data)
            if has_any and answer.api_version == plugin.api_version:
                return msgspec.structs.replace(found, token=found.token.strip())
        raise SignInFailed(f"{name} printed no ExecCredential of version {plugin.api_version}")


def _provided_token(provider: _Provider) -> str:
    """The token that kubectl last saved. Refreshing it would need the kubeconfig to be written."""
    config = provider.config or {}
    token = str(config.get("id-token") or config.get("access-token") or "")
    has_expired = False
    with suppress(ValueError, IndexError, KeyError, TypeError):  # not a JWT, so the server must judge it
        has_expired = json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))["exp"] <= datetime.now(UTC).timestamp()
    if has_expired or not token:
        raise SignInFailed(f"the {provider.name} token has expired; run any kubectl command to refresh it")
    return token


def _last_words(stderr: bytes | None) -> str:
    words = " ".join((stderr or b"").decode(errors="replace").split())
    return f": {words[-400:]}" if words else ""
