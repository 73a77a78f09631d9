"""Finds the entry of the release notes that describes a reporter's failure as fixed in a later release."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.redaction import mask
from bot.sources.corpus import Fix
from bot.sources.query import Query
from bot.sources.terms import Rarity, terms_of
from bot.verdict import Source
from knowledge.versions import may_be_affected, numbers, release_with_fix

_MIN_SHARED = 2.2  # as a rarity
_MIN_SHARED_WITH_TITLE = 1.0
_FORMULAS = frozenset(terms_of("fix fixed bug bugfix issue problem caused causing may might resolved 修复 问题"))


@dataclass(frozen=True)
class _Entry:
    releases: dict[str, Fix]  # a fix is listed again on each branch that got it
    terms: frozenset[str]


class ReleaseNotes:
    def __init__(self, fixes: Sequence[Fix]) -> None:
        grouped: dict[frozenset[str], dict[str, Fix]] = defaultdict(dict)
        for fix in fixes:
            grouped[frozenset(terms_of(fix.text)) - _FORMULAS].setdefault(fix.version, fix)
        self._entries = [_Entry(releases, terms) for terms, releases in grouped.items() if terms]
        self._rarity = Rarity([entry.terms for entry in self._entries])

    def fix_for(self, query: Query, errors: Sequence[str], version: str) -> Source | None:
        """The report must have most of what sets an entry apart. Without the reporter's version there is no answer."""
        told, title = {*query.terms, *terms_of(" ".join(errors))}, set(terms_of(query.title))
        found = []
        for entry in self._entries if numbers(version) else ():
            shared = self._rarity.of(entry.terms & told)
            if shared < _MIN_SHARED or self._rarity.of(entry.terms & title) < _MIN_SHARED_WITH_TITLE:
                continue
            if may_be_affected(version, None, list(entry.releases)):
                fix = entry.releases[release_with_fix(version, list(entry.releases))]
                found.append((shared / self._rarity.of(entry.terms) - _least_coverage(version, fix.version), fix))
        margin, best = max(found, key=lambda pair: pair[0], default=(-1.0, None))
        if not best or margin < 0:
            return None
        return Source("release", best.version, best.url, best.path, mask(best.text)[:300])


def _least_coverage(version: str, fixed: str) -> float:
    """The later the fix, the likelier it is that the bug came after the reporter's release."""
    (major, minor), (fixed_major, fixed_minor) = numbers(version)[:2], numbers(fixed)[:2]
    return min(0.5 + 0.05 * (fixed_minor - minor), 0.85) if major == fixed_major else 0.85
