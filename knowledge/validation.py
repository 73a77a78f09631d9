"""What the schema cannot check: expressions, names, placeholders and references between entries."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from knowledge import vocabulary
from knowledge.base import Knowledge
from knowledge.errors import Problem
from knowledge.expressions import expression
from knowledge.pack_file import PackFile
from knowledge.schema import (
    Component,
    Entry,
    Outcome,
    Pattern,
    Product,
    Request,
    Test,
    Tree,
    conditions_of,
    expressions_of,
    firing_conditions,
    options_in,
    options_of,
    outcomes_of,
    steps_of,
    tests_in,
)
from knowledge.templates import placeholders
from knowledge.versions import is_range, numbers

Fault = tuple[str, str]  # the reason, and text that stands on the faulty line
_KEYS = ("line", "passage", "says", "fact", "version", "signal", "pattern", "any", "all", "none")
_WORKLOAD_KINDS = ("deployment/", "statefulset/", "daemonset/")


def problems_in(files: Sequence[PackFile], knowledge: Knowledge) -> list[Problem]:
    """`knowledge` already includes the files."""
    problems = []
    owners: dict[tuple[str, str], str] = {}
    looping = _loop(knowledge)
    for file in files:
        for section in ("patterns", "requests", "components", "products", "trees"):
            for position, entry in enumerate(getattr(file.pack, section)):
                faults = list(_faults(entry, knowledge))
                if (section, entry.id) in owners:
                    faults.append((f"the id is already used in {owners[section, entry.id]}", ""))
                if section == "patterns" and entry.id in looping:
                    faults.append((f"`pattern` tests form a loop: {' > '.join(looping)}", ""))
                owners[section, entry.id] = file.name
                problems += [file.problem(section, position, f"{entry.id}: {why}", near) for why, near in faults]
        for position, name in enumerate(file.pack.disable):
            if not knowledge.knows(name):
                problems.append(file.problem("disable", position, f"there is no pattern `{name}` to disable"))
    return problems


def _faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    broken = [(why, source) for source in expressions_of(entry) if (why := expression(source).problem())]
    yield from ((f"bad expression: {why}", source) for why, source in broken)
    if isinstance(entry, Component):
        yield from _component_faults(entry, knowledge)
    if isinstance(entry, Product):
        yield from _product_faults(entry, knowledge)
    if isinstance(entry, Component | Product) and any(test.pattern for test in tests_in(conditions_of(entry))):
        yield "an install is worked out before the patterns, so its options cannot test a `pattern`", "pattern"
    for test in tests_in(conditions_of(entry)):
        yield from _test_faults(test, knowledge)
    if not broken:
        yield from _placeholder_faults(entry, knowledge)
    if isinstance(entry, Pattern):
        yield from _pattern_faults(entry, knowledge)
    if isinstance(entry, Request):
        yield from _unknown_requests(entry.instead, knowledge)
    for outcome in outcomes_of(entry):
        yield from _outcome_faults(outcome, knowledge, in_tree=isinstance(entry, Tree))
    if isinstance(entry, Tree):
        yield from _tree_faults(entry, knowledge)


def _component_faults(component: Component, knowledge: Knowledge) -> Iterator[Fault]:
    yield from _unknown("value of `runs`", [component.runs], [*vocabulary.PLAIN_RUNS, *knowledge.products])
    if component.runs == "pod" and not component.selector:
        yield "a component that runs as a pod needs a `selector`", ""
    for option in options_in(component.workload):
        if not option.value.startswith(_WORKLOAD_KINDS):
            yield f"a `workload` starts with one of {', '.join(_WORKLOAD_KINDS)}", option.value


def _product_faults(product: Product, knowledge: Knowledge) -> Iterator[Fault]:
    if product.id in (*vocabulary.PLAIN_RUNS, vocabulary.KUBERNETES.id):
        yield "a product cannot have this id", ""
    for source in filter(None, (product.names, product.repos)):
        if not expression(source).problem() and expression(source).search(""):
            yield "the expression matches empty text, so it would claim every thread", source
    for source in product.versions:
        if source.count(vocabulary.VERSION_PLACEHOLDER) + source.count("(?P<version>") != 1:
            yield "a version expression has one {{version}}, or one group named `version`", source
    methods = [method.id for method in product.installs]
    yield from _unknown("install method", [name for each in product.installs for name in each.outranks], methods)
    yield from _unknown_requests(product.ask, knowledge)


def _test_faults(test: Test, knowledge: Knowledge) -> Iterator[Fault]:
    if sum(bool(getattr(test, key)) for key in _KEYS) != 1:
        yield f"a test has exactly one of {', '.join(_KEYS)}", test.line or test.says or test.signal or ""
    if (test.source and not test.line) or ((test.where or test.excepted) and not test.signal):
        yield "`from` goes with `line`, and `where` with `signal`, as does `except`", test.source or ""
    for source in filter(None, (test.line, test.says, test.passage)):
        if not expression(source).problem() and expression(source).search(""):
            yield "the expression matches empty text, so it would match every line", source
    if test.fact:
        yield from _unknown("fact", test.fact, vocabulary.facts(knowledge.products.values()))
    if test.version:
        yield from _unknown("versioned product", test.version, vocabulary.versioned(knowledge.products.values()))
    for bounds in (test.version or {}).values():
        if not is_range(bounds):
            yield f"`{bounds}` is no version range such as `>=1.14 <1.16.3`", bounds
    if test.signal:
        yield from _unknown("signal", [test.signal], tuple(vocabulary.SIGNALS))
        if fields := vocabulary.SIGNALS.get(test.signal):
            yield from _unknown(f"field of `{test.signal}`", test.where | test.excepted, fields)
    if test.pattern and not knowledge.knows(test.pattern):
        yield f"there is no pattern `{test.pattern}`", test.pattern


def _pattern_faults(pattern: Pattern, knowledge: Knowledge) -> Iterator[Fault]:
    if pattern.kind == "cause" and not pattern.fix:
        yield "a cause needs a `fix`", ""
    if not pattern.ask and (pattern.kind == "symptom" or (pattern.kind, pattern.confidence) == ("cause", "possible")):
        yield "a symptom or a merely possible cause needs `ask`", ""
    yield from _unknown_patterns("explains", pattern.explains, knowledge)
    yield from _unknown_requests(pattern.ask, knowledge)
    if pattern.bug:
        yield from _unknown(
            "versioned product", [pattern.bug.product], vocabulary.versioned(knowledge.products.values())
        )
        for release in filter(None, [pattern.bug.introduced, *pattern.bug.fixed]):
            if len(numbers(release)) != 3:
                yield f"`{release}` is no release such as v1.14.1", release


def _outcome_faults(outcome: Outcome, knowledge: Knowledge, *, in_tree: bool) -> Iterator[Fault]:
    yield from _unknown_patterns("cause", [outcome.cause] if outcome.cause else [], knowledge)
    yield from _unknown_patterns("rules_out", outcome.rules_out, knowledge)
    yield from _unknown_requests(outcome.ask, knowledge)
    near = outcome.means or outcome.cause or outcome.next or ""
    if outcome.cause in knowledge.patterns and knowledge.patterns[outcome.cause].kind != "cause":
        yield f"`{outcome.cause}` is no cause", outcome.cause
    if in_tree and (outcome.ask or sum(map(bool, (outcome.cause, outcome.next, outcome.hand_over))) != 1):
        yield "a branch has exactly one of `cause`, `next` and `hand_over`, and no `ask`", near
    if not in_tree and (outcome.next or not outcome.means):
        yield "an outcome needs `means`, and only a tree's branch has `next`", near


def _tree_faults(tree: Tree, knowledge: Knowledge) -> Iterator[Fault]:
    """A branch may only lead further down, so every path ends in a cause or a hand-over."""
    yield from _unknown_patterns("symptoms", tree.symptoms, knowledge)
    yield from _unknown_requests([node.ask for node in tree.nodes], knowledge)
    names = [node.id for node in tree.nodes]
    reached = {names[0], *(branch.next for branch in outcomes_of(tree))}
    for position, node in enumerate(tree.nodes):
        last = node.branches[-1]
        if last.when or last.result or last.cause:
            yield f"the last branch of `{node.id}` is the default: it has no condition and no `cause`", node.id
        if node.id not in reached:
            yield f"no branch leads to `{node.id}`", node.id
        for branch in node.branches:
            if branch.next and branch.next not in names[position + 1 :]:
                yield f"`next` names `{branch.next}`, and there is no such node further down", branch.next


def _unknown_patterns(key: str, names: Sequence[str], knowledge: Knowledge) -> Iterator[Fault]:
    return (
        (f"`{key}` names `{name}`, and there is no such pattern", name) for name in names if not knowledge.knows(name)
    )


def _unknown_requests(names: Sequence[str], knowledge: Knowledge) -> Iterator[Fault]:
    for name in names:
        request, _, component = name.partition(":")
        takes_component = request in vocabulary.COMPONENT_REQUESTS and component in knowledge.components
        if request not in knowledge.requests or (component and not takes_component):
            yield f"`ask` names `{name}`, and there is no such request", name


def _placeholder_faults(entry: Entry, knowledge: Knowledge) -> Iterator[Fault]:
    known = {*vocabulary.values(knowledge.products.values()), *vocabulary.COMPONENT_VALUES}
    texts: list[str | None] = [text for outcome in outcomes_of(entry) for text in (outcome.means, outcome.zh)]
    if isinstance(entry, Component | Product):
        texts += [option.value for option in options_of(entry)]
        known -= set(vocabulary.COMPONENT_VALUES)
    elif isinstance(entry, Request):
        commands = (
            [variant.command for variant in entry.command] if isinstance(entry.command, tuple) else [entry.command]
        )
        texts += [entry.text, entry.why, entry.zh, entry.zh_why, *commands]
        known.add("subject")
    elif isinstance(entry, Pattern):
        texts += [entry.cause, entry.zh]
        for step in steps_of(entry):
            texts += [step.text, step.command, step.warning, step.confirm, step.zh, step.zh_warning, step.zh_confirm]
        if entry.bug and entry.bug.fixed:
            known.add("fixed_release")
        for title in (entry.title, entry.zh_title or ""):
            if placeholders(title):
                yield "a title has no placeholders", title
    known |= _captures(entry, knowledge, set())
    for name in (name for text in texts for name in placeholders(text or "")):
        value, _, component = name.partition(":")
        if value not in known or (component and component not in knowledge.components):
            yield f"nothing gives a value to {{{{{name}}}}}", "{{" + name


def _captures(entry: Entry, knowledge: Knowledge, visited: set[str]) -> set[str]:
    sources = (expression(source) for source in expressions_of(entry))
    names = {name.split("__")[0] for source in sources if not source.problem() for name in source.regex.groupindex}
    for test in tests_in(conditions_of(entry)):
        if test.signal:
            names |= set(vocabulary.SIGNALS.get(test.signal) or test.where)
        if test.pattern in knowledge.patterns and test.pattern not in visited:
            visited.add(test.pattern)
            names |= _captures(knowledge.patterns[test.pattern], knowledge, visited)
    return names


def _unknown(what: str, names: Sequence[str] | dict[str, str], known: Sequence[str]) -> Iterator[Fault]:
    return ((f"`{name}` is no {what}; use one of {', '.join(known)}", name) for name in names if name not in known)


def _loop(knowledge: Knowledge) -> list[str]:
    uses = {
        name: [knowledge.current_id(test.pattern) for test in tests_in(firing_conditions(pattern)) if test.pattern]
        for name, pattern in knowledge.patterns.items()
    }
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []
