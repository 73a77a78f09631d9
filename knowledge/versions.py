"""Version ranges, such as `>=1.14 <1.16.3`."""

import operator
import re
from collections.abc import Sequence

_NUMBERS = re.compile(r"[vV]?([0-9]{1,4})\.([0-9]{1,4})(?:\.([0-9]{1,4}))?")
_BOUND = re.compile(r"(<=|>=|<|>|=)v?([0-9]{1,4}(?:\.[0-9]{1,4}){1,2})")
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


def numbers(version: str) -> tuple[int, ...]:
    """Empty for `master`, `latest` and the like."""
    match = _NUMBERS.match(version)
    return tuple(int(part) for part in match.groups() if part) if match else ()


def is_range(text: str) -> bool:
    return bool(text.split()) and all(_BOUND.fullmatch(bound) for bound in text.split())


def within(version: str, bounds: str) -> bool:
    """A bound is as precise as it is written, so 1.14.3 is `<=1.14`. An unknown version is in no range."""
    actual = numbers(version)
    limits = [(sign, numbers(limit)) for sign, limit in _BOUND.findall(bounds)]
    return bool(actual) and all(_COMPARE[sign]((*actual, 0)[: len(limit)], limit) for sign, limit in limits)


def may_be_affected(version: str, introduced: str | None, fixed: Sequence[str]) -> bool:
    """True also for an unknown version. A branch that is newer than every fix has the fix."""
    actual = numbers(version)
    if not actual:
        return True
    if introduced and actual < numbers(introduced)[: len(actual)]:
        return False
    fixes = sorted(map(numbers, fixed))
    own_branch = [fix for fix in fixes if fix[:2] == actual[:2]]
    if own_branch:
        return (*actual, 0)[:3] < own_branch[0]
    return not fixes or actual[:2] < fixes[-1][:2]


def release_with_fix(version: str, fixed: Sequence[str]) -> str:
    """The nearest upgrade that has the fix, or the newest of them if the version is unknown."""
    actual, in_order = numbers(version), sorted(fixed, key=numbers)
    later = [release for release in in_order if actual and numbers(release) > actual]
    return later[0] if later else "".join(in_order[-1:])
