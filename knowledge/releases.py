"""Facts about Karmada's releases. scripts/karmada_releases.py generates their data."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_DATA = Path(__file__).parent / "data" / "karmada_releases.json"
_OPERATOR_GROUP = "operator.karmada.io"  # its CRD is on the host cluster
_VERSION = re.compile(r"[vV]?([0-9]{1,4})\.([0-9]{1,4})(?:\.([0-9]{1,4}|x))?([-+]\S+)?")


@dataclass(frozen=True)
class Releases:
    """Releases are returned as tags ("v1.10.0"), and accepted as people write them ("1.10.0", "V1.10")."""

    tags: list[str]  # stable ones, oldest first
    crds: dict[str, dict[str, str]]
    kubernetes_ranges: dict[str, list[str]]
    asset_template: str
    asset_ranges: dict[str, list[list[str]]]

    @classmethod
    def of_document(cls, document: dict[str, Any]) -> "Releases":
        return cls(
            tags=document["releases"],
            crds={kind.lower(): crd | {"kind": kind} for kind, crd in document["crds"].items()},
            kubernetes_ranges=document["tested_kubernetes"],
            asset_template=document["asset_url"],
            asset_ranges=document["assets"],
        )

    @property
    def newest(self) -> str:
        return self.tags[-1]

    def first_release(self, kind: str) -> str | None:
        return self.crds.get(kind.lower(), {}).get("first_release")

    def needed_crds(self, version: str) -> dict[str, str]:
        """Each kind that this release installs in the Karmada API server, with its CRD's name.

        A prerelease is held only to the releases before it, and an unreadable version to nothing.
        """
        is_stable = bool(_stable_tag(version))
        tag = _stable_tag(re.split("[-+]", version)[0])
        needed = {}
        for crd in self.crds.values():
            first = _numbers(crd["first_release"])
            if (
                tag
                and crd["group"] != _OPERATOR_GROUP
                and (first < _numbers(tag) or (is_stable and first == _numbers(tag)))
            ):
                needed[crd["kind"]] = f"{_plural(crd['kind'])}.{crd['group']}"
        return needed

    def tested_kubernetes(self, version: str) -> tuple[str, str] | None:
        """The oldest and newest tested minor. What lies outside is untested, which is not to say incompatible."""
        tested = self.kubernetes_ranges.get(_minor(version))
        return (tested[0], tested[1]) if tested else None

    def nearest_tested(self, version: str) -> str:
        """The first minor from this one on whose tests are on record, or else the newest release."""
        minor = _minor(version)
        later = [each for each in self.kubernetes_ranges if minor and _numbers(each) >= _numbers(minor)]
        return min(later, key=_numbers, default=self.newest)

    def newest_patch(self, version: str) -> str | None:
        """None also for a version past the known patches, so that no one is told to go back."""
        prefix = f"v{_minor(version)}."
        newest = next((tag for tag in reversed(self.tags) if tag.startswith(prefix)), None)
        tag = _stable_tag(version)
        return None if newest and tag and _numbers(tag) > _numbers(newest) else newest

    def asset_url(self, version: str, asset: str) -> str | None:
        """A bare minor means its .0 release. In `asset`, `{tag}` stands for the release's tag.

        A release newer than the data is taken to have the assets of the last known one before it.
        """
        tag = _stable_tag(version)
        if tag is None:
            return None
        known = self.newest if _numbers(tag) > _numbers(self.newest) else self.newest_patch(_minor(tag))
        if known is None:
            return None
        position = min(_numbers(tag), _numbers(known))
        ranges = self.asset_ranges.get(asset.replace(tag, "{tag}"), [])
        if not any(_numbers(first) <= position <= _numbers(last) for first, last in ranges):
            return None
        return self.asset_template.format(tag=tag, asset=asset.replace("{tag}", tag))


@cache
def karmada_releases() -> Releases:
    return Releases.of_document(json.loads(_DATA.read_bytes()))


def _plural(kind: str) -> str:
    return re.sub("ys$", "ies", kind.lower() + ("es" if kind.endswith("s") else "s"))


def _minor(version: str) -> str:
    match = _VERSION.fullmatch(version.strip())
    return f"{int(match[1])}.{int(match[2])}" if match else ""


def _stable_tag(version: str) -> str | None:
    match = _VERSION.fullmatch(version.strip())
    if not match or match[4]:
        return None
    return f"v{_minor(version)}.{0 if match[3] in (None, 'x') else int(match[3])}"


def _numbers(tag: str) -> tuple[int, ...]:
    return tuple(map(int, tag.removeprefix("v").split(".")))
