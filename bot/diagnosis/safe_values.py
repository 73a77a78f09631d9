"""Keeps a value from the thread out of a command that it could turn against whoever runs it."""

import re
from pathlib import PurePosixPath

from knowledge.command_risk import risk_of_command

_ACTS_ON_FILES = re.compile(r"\b(?:rm|mv|chmod|chown|chattr|umount|truncate|shred|dd|mkfs\S*|tee|ln)\b|>")
_FETCHES_OR_RUNS = re.compile(
    r"\b(?:pull|run|load|install|upgrade|repo add|clone|wget|set image)\b|apply -[fk]|curl .*-[oO]"
)
_SYSTEM_TREES = ("bin", "boot", "dev", "lib", "lib64", "proc", "sbin", "sys", "usr")
_SYSTEM_FOLDERS = re.compile(
    r"/var/(?:lib|log|run)/[^/]+|/etc/(?:kubernetes|karmada|ssl|systemd)/[^/.]+|/home/[^/]+/\.\w+"
)
_NAMES_NO_OBJECT = re.compile(r"all|default|kube-[a-z-]+|karmada-(?:system|cluster)")
# The projects' own images, and addresses within the reporter's own network.
_TRUSTED = re.compile(
    r"(?:registry\.k8s\.io|k8s\.gcr\.io|(?:docker\.io/)?(?:karmada|kindest))/[\w./:@-]+"
    r"|(?:https?://)?(?:localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))(?:\.\d+)+)(?::\d+)?(?:/.*)?"
)
_REMOTE_NAMES = re.compile(r"image|registry|repo|url|host|endpoint|address|chart|source")


def is_safe(name: str, value: str, template: str, offset: int) -> bool:
    """Whether the placeholder `name`, at `offset` in a command's template, may take this value."""
    if (risk := risk_of_command(template)) == "none":
        return True
    if value.startswith(("/", ".")) and _ACTS_ON_FILES.search(template) and _is_system_path(value):
        return False
    is_scope = template[:offset].endswith(("-n ", "--namespace ", "--namespace="))
    if risk == "loss" and not is_scope and _NAMES_NO_OBJECT.fullmatch(value):
        return False
    return not (
        _REMOTE_NAMES.search(name) and _FETCHES_OR_RUNS.search(template) and not _is_lookup(template, offset)
    ) or bool(_TRUSTED.fullmatch(value))


def _is_lookup(template: str, offset: int) -> bool:
    """A throw-away pod that only resolves or probes an address runs our own image, not the address's content."""
    return " -- " in template[:offset]


def _is_system_path(value: str) -> bool:
    path = PurePosixPath("/", value.lstrip("/"))
    is_near_the_root = len(path.parts) <= 3 and path.parts[1:2] not in (("tmp",), ("data",), ("mnt",))
    return (
        len(path.parts) <= 2
        or is_near_the_root
        or path.parts[1] in _SYSTEM_TREES
        or bool(_SYSTEM_FOLDERS.fullmatch(str(path)))
    )
