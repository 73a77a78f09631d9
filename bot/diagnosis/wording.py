"""Fills a pack's texts with the reporter's values, so that those stay text."""

from collections.abc import Mapping

from bot.diagnosis.install import Install
from bot.diagnosis.safe_values import is_safe
from bot.redaction import mask_values
from bot.reply.echo import inline_code, plain_text, shell_value
from knowledge.command_risk import location_of
from knowledge.schema import Location
from knowledge.templates import fill

_MAX_VALUE_LENGTH = 200


class Wording:
    def __init__(self, install: Install, values: Mapping[str, str]) -> None:
        self._install = install
        self._values = mask_values(values)

    def command(self, template: str) -> str:
        template = template.strip()
        return fill(template, lambda name, fallback, offset: self._in_command(name, fallback, template, offset))

    def prose(self, template: str) -> str:
        template = " ".join(template.split())

        def value_of(name: str, fallback: str | None, offset: int) -> str:
            if template.count("`", 0, offset) % 2:
                start = template.rfind("`", 0, offset) + 1  # a code span may well be a command
                return self._in_command(name, fallback, template[start:].partition("`")[0], offset - start)
            if worked_out := self._worked_out(name):
                if name == "product_name":
                    return plain_text(worked_out)
                return worked_out if worked_out.startswith("https://") else inline_code(worked_out)
            if value := self._values.get(name):
                return inline_code(value[:_MAX_VALUE_LENGTH])
            return inline_code(_gap(name)) if fallback is None else fallback

        return fill(template, value_of)

    def optional(self, template: str | None, wanted: bool = True) -> str | None:
        return self.prose(template) if template and wanted else None

    def location(self, template: str | None, declared: Location | None) -> Location | None:
        """Where a command runs. For a component's log, only the finished command shows that."""
        karmada = self._values.get("product") == "karmada"
        if declared or not template or not template.startswith(("{{logs", "{{describe")):
            return location_of(template, declared, karmada=karmada)
        command = self.command(template)
        if not command.startswith("kubectl"):
            return "workstation" if command.startswith(("kind", "minikube")) else "failing-node"
        return "member" if "member-kubeconfig" in command else "host" if karmada else "cluster"

    def _in_command(self, name: str, fallback: str | None, template: str, offset: int) -> str:
        given = shell_value(self._confirmed(name))
        value = self._worked_out(name) or (given if given and is_safe(name, given, template, offset) else None)
        return value or (_gap(name) if fallback is None else fallback)

    def _worked_out(self, name: str) -> str | None:
        return self._install.value(name, {**self._values, "component": self._confirmed("component")})

    def _confirmed(self, name: str) -> str:
        value = self._values.get(name, "")
        return value if self._install.confirms(value) else ""


def _gap(name: str) -> str:
    return f"<{name.replace('_', '-')}>"
