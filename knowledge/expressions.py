"""Case-insensitive expressions on RE2, which takes time linear in the text whatever a pack says."""

from functools import cached_property, lru_cache
from typing import Any

import re2

from knowledge.literals import Branches, folded, required_literals

_OPTIONS = re2.Options()
_OPTIONS.case_sensitive = False
_OPTIONS.log_errors = False


class Expression:
    def __init__(self, source: str) -> None:
        self.source = source

    @cached_property
    def literals(self) -> Branches:
        return required_literals(self.source)

    @cached_property
    def regex(self) -> Any:
        return re2.compile(self.source, _OPTIONS)

    def search(self, text: str) -> Any:
        return self.regex.search(text) if self.may_match(folded(text)) else None

    def may_match(self, folded_text: str) -> bool:
        # Plain loops: this runs thousands of times for each thread, and generators would triple its cost.
        for clauses in self.literals:
            for clause in clauses:
                for literal in clause:
                    if literal in folded_text:
                        break
                else:
                    break
            else:
                return True
        return False

    def problem(self) -> str | None:
        try:
            self.regex  # noqa: B018
        except re2.error as error:
            reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
            return f"{reason} (RE2 has no look-around and no back-references)" if "(?" in reason else reason
        return None


@lru_cache(maxsize=20_000)
def expression(source: str) -> Expression:
    return Expression(source)


def captured(match: Any) -> dict[str, str]:
    """The named groups that took part. RE2 wants names unique, so `host__2` is another way to capture `host`."""
    return {name.split("__")[0]: value for name, value in match.groupdict().items() if value}
