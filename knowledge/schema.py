"""The pack format. docs/patterns.md explains it, and `patterns schema` prints it for editors."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Category = Literal[
    "crd", "version", "etcd", "dns", "network", "proxy", "certificate", "auth", "image", "runtime",
    "host", "resources", "probe", "scheduling", "storage", "webhook", "kubeconfig", "config", "propagation", "bug",
]  # fmt: skip
Id = Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
Text = Annotated[str, Meta(min_length=1)]
Location = Literal[
    "karmada", "host", "member", "cluster", "control-plane-node", "failing-node", "every-node", "workstation"
]  # fmt: skip
Risk = Literal["none", "change", "outage", "loss"]
Result = Literal["empty", "not-found", "healthy", "other"]
Url = Annotated[str, Meta(pattern=r"^https?://[^\s<>()\[\]`\"]+$")]


class Node(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True, gc=False):
    pass


class Test(Node, frozen=True, kw_only=True):
    """One test of the evidence. It has exactly one key, apart from `from`, `where` and `except`."""

    line: Text | None = None
    source: Text | None = field(default=None, name="from")
    passage: Text | None = None
    says: Text | None = None
    fact: dict[str, Text] | None = None
    version: dict[str, Text] | None = None
    signal: str | None = None
    where: dict[str, Text] = {}
    excepted: dict[str, Text] = field(default={}, name="except")
    pattern: Id | None = None
    any: "tuple[Text | Test, ...] | None" = None
    all: "tuple[Text | Test, ...] | None" = None
    none: "tuple[Text | Test, ...] | None" = None


Condition = str | Test
Conditions = tuple[Text | Test, ...]


class Outcome(Node, frozen=True, kw_only=True):
    """What the result of a request or a check means, and what comes next. The first that holds is used."""

    result: Result | None = None
    when: Conditions = ()
    means: Text | None = None
    zh: Text | None = None
    cause: Id | None = None
    rules_out: tuple[Id, ...] = ()
    ask: tuple[Text, ...] = ()
    next: Id | None = None
    hand_over: bool = False


class Step(Node, frozen=True, kw_only=True):
    """One thing to do."""

    text: Text
    command: Text | None = None
    warning: Text | None = None
    when: Conditions = ()
    tried: Text | None = None
    where: Location | None = None
    risk: Risk | None = None
    confirm: Text | None = None
    lasting: bool = False
    minimums: dict[str, int] = {}
    outcomes: tuple[Outcome, ...] = ()
    zh: Text | None = None
    zh_warning: Text | None = None
    zh_confirm: Text | None = None


class Bug(Node, frozen=True, kw_only=True):
    """The releases that a known bug affects. `fixed` has the first good release of each branch."""

    product: Id = "karmada"
    introduced: Text | None = None
    fixed: tuple[Text, ...] = ()


class Example(Node, frozen=True, kw_only=True):
    """Text as a reporter would post it."""

    text: Text
    source: Text | None = None
    repo: str = ""
    title: str = ""


class Examples(Node, frozen=True, kw_only=True):
    """Texts on which the pattern must fire, and near misses on which it must not."""

    fires: tuple[Text | Example, ...] = ()
    misses: tuple[Text | Example, ...] = ()


class Pattern(Node, frozen=True, kw_only=True):
    """A cause, a symptom, or harmless noise."""

    id: Id
    title: Text
    category: Category
    match: Annotated[Conditions, Meta(min_length=1)]
    cause: Text
    kind: Literal["cause", "symptom", "noise"] = "cause"
    confidence: Literal["certain", "likely", "possible"] = "likely"
    fallback: bool = False
    needs: Conditions = ()
    unless: Conditions = ()
    reads: Conditions = ()
    settled_by: Conditions = ()
    explains: tuple[Id, ...] = ()
    fix: tuple[Step, ...] = ()
    verify: Step | None = None
    ask: tuple[Text, ...] = ()
    bug: Bug | None = None
    zh: Text | None = None
    zh_title: Text | None = None
    references: tuple[Url, ...] = ()
    examples: Examples = Examples()


class Variant(Node, frozen=True, kw_only=True):
    """A command for some installs. The first whose `when` holds is used."""

    command: Text
    when: Conditions = ()


class Request(Node, frozen=True, kw_only=True):
    """Something to ask a reporter for."""

    id: Id
    text: Text
    why: Text
    command: Text | tuple[Variant, ...] | None = None
    when: Conditions = ()
    have: Conditions = ()
    about: Text | None = None
    where: Location | None = None
    instead: tuple[Text, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    zh: Text | None = None
    zh_why: Text | None = None


class TreeNode(Node, frozen=True, kw_only=True):
    """One request of a decision tree. Its last branch has no condition."""

    id: Id
    ask: Text
    branches: Annotated[tuple[Outcome, ...], Meta(min_length=1)]


class Tree(Node, frozen=True, kw_only=True):
    """The order in which to investigate a symptom, from the first node on."""

    id: Id
    title: Text
    symptoms: Annotated[tuple[Id, ...], Meta(min_length=1)]
    nodes: Annotated[tuple[TreeNode, ...], Meta(min_length=1)]


class Retired(Node, frozen=True, kw_only=True):
    """The id of a pattern that was removed, or merged `into` another. Whatever names it still loads."""

    id: Id
    into: Id | None = None


class Option(Node, frozen=True, kw_only=True):
    """A value for some installs. The first is used whose `when` holds and whose placeholders can all be filled."""

    value: Text
    when: Conditions = ()


Choice = Text | tuple[Option, ...]


class Component(Node, frozen=True, kw_only=True):
    """A program whose log can be asked for. It `runs` as `control-plane`, `service`, `pod`, or part of a product."""

    id: Id
    runs: Id
    names: Text
    pods: Text | None = None
    prints: Text | None = None
    namespace: Id | None = None
    selector: Text | None = None
    workload: Choice = ()
    unit: Choice = ()
    sidecar: Id | None = None
    kubectl: Text | None = None
    start_order: Annotated[int, Meta(ge=1, le=99)] | None = None


class InstallMethod(Node, frozen=True, kw_only=True):
    """One way to install a product."""

    id: Id
    names: Text
    ran: Text | None = None
    outranks: tuple[Id, ...] = ()
    systemd: bool = False


class Product(Node, frozen=True, kw_only=True):
    """A project that threads can be about. docs/products.md explains it."""

    id: Id
    title: Text
    names: Text
    repos: Text | None = None
    any_mention: bool = False
    plain_kubernetes: bool = True
    version_command: Choice = ()
    versions: tuple[Text, ...] = ()
    namespace: Choice = ()
    prefix: Choice = ()
    kubectl: Choice = "kubectl"
    installs: tuple[InstallMethod, ...] = ()
    values: dict[Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_]*$")], Choice] = {}
    ask: tuple[Text, ...] = ("product-version",)


class Pack(Node, frozen=True, kw_only=True):
    """One file of kubetriage's knowledge."""

    patterns: tuple[Pattern, ...] = ()
    requests: tuple[Request, ...] = ()
    components: tuple[Component, ...] = ()
    products: tuple[Product, ...] = ()
    trees: tuple[Tree, ...] = ()
    retired: tuple[Retired, ...] = ()
    disable: tuple[Id, ...] = ()


Entry = Pattern | Request | Component | Product | Tree


def entries_of(pack: Pack) -> list[Entry]:
    return [*pack.patterns, *pack.requests, *pack.components, *pack.products, *pack.trees]


def options_in(choice: Choice) -> tuple[Option, ...]:
    return (Option(value=choice),) if isinstance(choice, str) else choice


def options_of(entry: Component | Product) -> list[Option]:
    if isinstance(entry, Component):
        choices = [entry.workload, entry.unit]
    else:
        choices = [entry.namespace, entry.prefix, entry.kubectl, entry.version_command, *entry.values.values()]
    return [option for choice in choices for option in options_in(choice)]


def outcomes_of(entry: Entry) -> tuple[Outcome, ...]:
    if isinstance(entry, Component | Product):
        return ()
    if isinstance(entry, Tree):
        return tuple(branch for node in entry.nodes for branch in node.branches)
    if isinstance(entry, Request):
        return entry.outcomes
    return tuple(outcome for step in steps_of(entry) for outcome in step.outcomes)


def tests_in(conditions: Conditions) -> Iterator[Test]:
    """Every test, at any depth. A bare expression is a `line` test."""
    for condition in conditions:
        test = Test(line=condition) if isinstance(condition, str) else condition
        yield test
        yield from tests_in(test.any or test.all or test.none or ())


def conditions_of(entry: Entry) -> Conditions:
    if isinstance(entry, Component | Product):
        return tuple(condition for option in options_of(entry) for condition in option.when)
    in_outcomes = tuple(condition for outcome in outcomes_of(entry) for condition in outcome.when)
    if isinstance(entry, Tree):
        return in_outcomes
    if isinstance(entry, Request):
        variants = entry.command if isinstance(entry.command, tuple) else ()
        in_variants = (condition for variant in variants for condition in variant.when)
        return (*entry.when, *entry.have, *in_variants, *in_outcomes)
    in_steps = (condition for step in steps_of(entry) for condition in step.when)
    return (*firing_conditions(entry), *in_steps, *in_outcomes)


def firing_conditions(pattern: Pattern) -> Conditions:
    return (*pattern.match, *pattern.needs, *pattern.unless, *pattern.reads, *pattern.settled_by)


def steps_of(pattern: Pattern) -> tuple[Step, ...]:
    return (*pattern.fix, pattern.verify) if pattern.verify else pattern.fix


def expressions_in(conditions: Conditions) -> Iterator[str]:
    for test in tests_in(conditions):
        yield from filter(None, (test.line, test.source, test.passage, test.says))
        yield from (test.fact or test.where).values()
        yield from test.excepted.values()


def expressions_of(entry: Entry) -> Iterator[str]:
    if isinstance(entry, Component):
        yield from filter(None, (entry.names, entry.pods, entry.prints))
    elif isinstance(entry, Product):
        yield from filter(None, (entry.names, entry.repos, *entry.versions))
        yield from (source for method in entry.installs for source in (method.names, method.ran) if source)
    yield from expressions_in(conditions_of(entry))
    if isinstance(entry, Pattern):
        yield from filter(None, (step.tried for step in steps_of(entry)))
    elif isinstance(entry, Request) and entry.about:
        yield entry.about
