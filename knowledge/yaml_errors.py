"""Words a YAML parser's error, and names the slips of copying that it does not and that an editor hardly shows."""

import re

import yaml

_MISTAKES = {
    r"\A\s*```": "remove the Markdown fence around it",
    r"(?m)^[ -]*+\w++:[\xa0\u3000]": "a key is followed by a no-break or full-width space; use a plain one",
    r"(?m)^\t": "indent with spaces, not tabs",
}


def line_of(error: yaml.MarkedYAMLError) -> int:
    return error.problem_mark.line + 1 if error.problem_mark else 1


def reason_for(error: yaml.MarkedYAMLError, text: str) -> str:
    return f"not valid YAML: {error.problem}{advice_on(text)}"


def advice_on(text: str) -> str:
    """An aside to append to the parser's error, or nothing."""
    for slip, advice in _MISTAKES.items():
        if found := re.search(slip, text):
            line = text.count("\n", 0, found.end()) + 1  # the parser often stumbles only on a later one
            return f" (line {line}: {advice})"
    return ""
