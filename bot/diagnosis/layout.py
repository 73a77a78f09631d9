"""Works out a product's declared values for this reporter. Whatever comes from the thread is validated first."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from bot.evidence.text_evidence import TextEvidence
from bot.reply.echo import shell_value
from knowledge.base import Knowledge
from knowledge.matcher import Matcher
from knowledge.observations import Signal
from knowledge.schema import Choice, Product, options_in
from knowledge.templates import fill

_MISSING = "\0"
_MAX_LENGTH = 1000  # values that repeat each other could otherwise grow without bound


class Layout:
    def __init__(self, typed: TextEvidence, knowledge: Knowledge) -> None:
        self._typed = typed
        self._knowledge = knowledge
        self._values: dict[tuple[str, str], str | None] = {}

    def value(self, name: str, product: Product) -> str | None:
        """The product's value of that name, or else that of the product that declares it."""
        if (product.id, name) not in self._values:
            self._values[product.id, name] = None  # a value that refers to itself finds nothing
            self._values[product.id, name] = self._worked_out(name, product)
        return self._values[product.id, name]

    def choose(self, choice: Choice, product: Product) -> str | None:
        for option in options_in(choice):
            if hit := self._matcher.all(option.when):
                value = self._filled(option.value, hit.values, product)
                if _MISSING not in value and len(value) <= _MAX_LENGTH:
                    return value
        return None

    def _worked_out(self, name: str, product: Product) -> str | None:
        if name == "product_namespace":
            evidence = self._typed.evidence
            stated = shell_value(evidence.namespaces.product) if product is evidence.product else None
            return stated or self._namespace_of_pods(product) or self.choose(product.namespace, product)
        if name == "product_prefix":
            return self.choose(product.prefix, product) or product.id
        if name == "version_command":
            return self.choose(product.version_command, product)
        if name == "product_version":
            return shell_value(self._typed.evidence.facts.get(f"{product.id}_version", ""))
        owner = next((each for each in (product, *self._knowledge.products.values()) if name in each.values), None)
        return self.choose(owner.values[name], owner) if owner else None

    def _filled(self, template: str, captured: Mapping[str, str], product: Product) -> str:
        def value_of(name: str, fallback: str | None, _: int) -> str:
            read = captured.get(name) or self._typed.evidence.facts.get(name, "")
            value = self.value(name, product) or (self._typed.confirms(read) and shell_value(read))
            return value or (_MISSING if fallback is None else fallback)

        return fill(template, value_of)

    def _namespace_of_pods(self, product: Product) -> str | None:
        components = self._knowledge.components.values()
        shared = {each.id for each in components if each.runs == product.id and not (each.namespace or each.sidecar)}
        listed = (shell_value(pod.namespace) for pod in self._typed.evidence.pods if pod.component in shared)
        return next(filter(None, listed), None)

    @cached_property
    def _matcher(self) -> Matcher:
        """Here `pod` stands for every pod that the thread names, and a failing one is found first."""
        evidence = self._typed.evidence
        fields = ({"pod": pod.name, "namespace": pod.namespace, "component": pod.component} for pod in evidence.pods)
        pods = [Signal("pod", 0, each) for each in fields][::-1]
        seen = replace(evidence.seen, signals={**evidence.seen.signals, "pod": pods})
        return Matcher(Knowledge(products=self._knowledge.products), seen)
