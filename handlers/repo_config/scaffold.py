"""The files with which a repository starts, and the address and commit that this kubetriage came from."""

import json
import re
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, distribution
from importlib.resources import files
from pathlib import Path

from bot.errors import InputError
from handlers.repo_config.settings import SETTINGS_PATH
from handlers.settings import REPOSITORY_NAME

WORKFLOW_PATH = ".github/workflows/kubetriage.yml"
CHECKOUT = Path(__file__).parents[2]
_REMOTE = re.compile(rf"(?:(?:https?|ssh|git)://[^/]+/|[\w.-]+@[\w.-]+:)({REPOSITORY_NAME.pattern})", re.ASCII)
_SETTINGS = """\
# kubetriage's settings for this repository. Its docs/settings.md lists them all.

# shadow posts nothing, draft waits for approval in a server's queue, and auto posts.
# The quieter of this and the {other} applies.
mode: {mode}

# `kubetriage backtest` suggests these two from your own past issues.
# min_confidence: 0.5
# disabled_patterns: []
"""


@dataclass(frozen=True)
class Pin:
    uses: str  # OWNER/REPO@COMMIT
    warning: str | None = None


def pinned_action(given: str | None) -> Pin:
    """Whatever `given` leaves out comes from the checkout, or from the git address that pip installed."""
    name, _, commit = (given or "").strip().partition("@")
    if given and not (REPOSITORY_NAME.fullmatch(name) and re.fullmatch(r"[\w./-]*", commit, re.ASCII)):
        raise InputError("--action must be OWNER/REPO or OWNER/REPO@COMMIT")
    if commit:
        return Pin(f"{name}@{commit}")
    is_checkout = (CHECKOUT / ".git").exists()
    url, commit = (_git("remote", "get-url", "origin"), _git("rev-parse", "HEAD")) if is_checkout else _installed_from()
    if not commit:
        raise InputError("this kubetriage did not come from git, so give --action OWNER/REPO@COMMIT")
    remote = _REMOTE.fullmatch(url.rstrip("/").removesuffix(".git"))
    if not (name := name or (remote[1] if remote else "")):  # the address is not shown, as it may hold a token
        raise InputError(
            "this kubetriage's origin is not a GitHub repository: push it to one, and give --action OWNER/REPO"
        )
    warning = None
    if is_checkout and not _git("branch", "--remotes", "--contains", commit):
        warning = f"Push {commit[:12]} to {name} first: no remote branch has it, so the workflow could not fetch it."
    return Pin(f"{name}@{commit}", warning)


def write_files(folder: Path, uses: str | None, *, replace_workflow: bool) -> tuple[list[Path], list[Path]]:
    """Those that were written, and those that were there. Without `uses`, there is no workflow."""
    mode, other = ("shadow", "workflow's `mode`") if uses else ("draft", "server's KUBETRIAGE_MODE")
    texts = {folder / SETTINGS_PATH: _SETTINGS.format(mode=mode, other=other)}
    workflow = folder / WORKFLOW_PATH
    if uses:
        template = files(__package__).joinpath("workflow.yml").read_text("utf-8")
        texts[workflow] = re.sub("OWNER/kubetriage@COMMIT.*", uses, template)
    kept = [path for path in texts if path.exists() and not (path == workflow and replace_workflow)]
    if workflow in kept and workflow.read_bytes() != texts[workflow].encode():
        raise InputError(f"{workflow} exists already; --force replaces it")
    written = [path for path in texts if path not in kept]
    for path in written:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(texts[path], encoding="utf-8", newline="\n")
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from error
    return written, kept


def _git(*words: str) -> str:
    with suppress(OSError, subprocess.CalledProcessError):
        return subprocess.run(
            ["git", "-C", CHECKOUT, *words], capture_output=True, text=True, check=True
        ).stdout.strip()
    return ""


def _installed_from() -> tuple[str, str]:
    with suppress(PackageNotFoundError):
        source = json.loads(distribution("kubetriage").read_text("direct_url.json") or "{}")
        return source.get("url", ""), source.get("vcs_info", {}).get("commit_id", "")
    return "", ""
