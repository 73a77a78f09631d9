"""Fills a pack's texts with the reporter's values, so that those stay text."""

from collections.abc import Mapping

from bot.diagnosis.install import Install
from bot.redaction import mask_values
from bot.reply.echo import inline_code, shell_value
from knowledge.templates import fill

_MAX_VALUE_LENGTH = 200


class Wording:
    def __init__(self, install: Install, values: Mapping[str, str]) -> None:
        self._install = install
        self._values = mask_values(values)

    def command(self, template: str) -> str:
        return fill(template.strip(), lambda name, fallback, _: self._in_command(name, fallback))

    def prose(self, template: str) -> str:
        template = " ".join(template.split())

        def value_of(name: str, fallback: str | None, offset: int) -> str:
            if template.count("`", 0, offset) % 2:
                return self._in_command(name, fallback)  # a code span may well be a command
            if worked_out := self._worked_out(name):
                return worked_out if worked_out.startswith("https://") else inline_code(worked_out)
            if value := self._values.get(name):
                return inline_code(value[:_MAX_VALUE_LENGTH])
            return inline_code(_gap(name)) if fallback is None else fallback

        return fill(template, value_of)

    def _in_command(self, name: str, fallback: str | None) -> str:
        value = self._worked_out(name) or shell_value(self._confirmed(name))
        return value or (_gap(name) if fallback is None else fallback)

    def _worked_out(self, name: str) -> str | None:
        return self._install.value(name, {**self._values, "component": self._confirmed("component")})

    def _confirmed(self, name: str) -> str:
        value = self._values.get(name, "")
        return value if self._install.confirms(value) else ""


def _gap(name: str) -> str:
    return f"<{name.replace('_', '-')}>"
