"""Everything that is known, by id."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from msgspec import structs

from knowledge.schema import Component, Pack, Pattern, Product, Request, Tree
from knowledge.shortlist import Shortlist

_LAYOUT_KEYS = ("workload", "unit", "kubectl", "start_order")


@dataclass(frozen=True, eq=False)
class Knowledge:
    patterns: dict[str, Pattern] = field(default_factory=dict)
    requests: dict[str, Request] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # where each pattern was defined
    trees: dict[str, Tree] = field(default_factory=dict)
    retired: dict[str, str | None] = field(default_factory=dict)  # each with the pattern that it was merged into
    products: dict[str, Product] = field(default_factory=dict)
    built_in: dict[str, Pattern] = field(default_factory=dict)

    @cached_property
    def shortlist(self) -> Shortlist:
        return Shortlist(self.patterns)

    @cached_property
    def causes_behind(self) -> Counter[str]:
        """For each pattern, how many causes explain it."""
        return Counter(name for each in self.patterns.values() if each.kind == "cause" for name in each.explains)

    def extended(self, packs: Iterable[tuple[str, Pack]]) -> "Knowledge":
        """An entry replaces the one with its id."""
        merged = Knowledge(*(dict(getattr(self, each.name)) for each in fields(self)))
        for name, pack in packs:
            merged.patterns.update({pattern.id: pattern for pattern in pack.patterns})
            merged.requests.update({request.id: request for request in pack.requests})
            merged.components.update({each.id: _laid_out(each, self.components) for each in pack.components})
            merged.products.update({product.id: product for product in pack.products})
            merged.files.update({pattern.id: name for pattern in pack.patterns})
            merged.trees.update({tree.id: tree for tree in pack.trees})
            merged.retired.update({each.id: each.into for each in pack.retired})
        return merged

    def is_built_in(self, pattern: Pattern) -> bool:
        """False also for an operator's pattern that replaces a built-in one."""
        return self.built_in.get(pattern.id) is pattern

    def knows(self, pattern_id: str) -> bool:
        return pattern_id in self.patterns or pattern_id in self.retired

    def current_id(self, pattern_id: str) -> str:
        """The pattern that stands for this one today."""
        return pattern_id if pattern_id in self.patterns else self.retired.get(pattern_id) or pattern_id

    def without(self, ids: Collection[str]) -> "Knowledge":
        return replace(self, patterns={name: pattern for name, pattern in self.patterns.items() if name not in ids})


def _laid_out(component: Component, known: Mapping[str, Component]) -> Component:
    """A pack that only gives a component other names need not repeat where it runs."""
    replaced = known.get(component.id)
    if not replaced or replaced.runs != component.runs:
        return component
    return structs.replace(
        component, **{key: getattr(component, key) or getattr(replaced, key) for key in _LAYOUT_KEYS}
    )
