import pytest

from bot.authoring.draft import draft_pattern
from bot.authoring.rules import unfinished, unsafe, untranslated
from knowledge.loader import load_knowledge
from knowledge.schema import Bug, Pattern, Step
from tests.threads import only

CHECK = Step(text="Look.", command="kubectl get pvc")
DELETE = Step(text="Delete it.", command="kubectl delete pvc data", warning="Its data is lost.")


def pattern(*fix, **more):
    return Pattern(id="a", title="Title", category="config", match=("a",), cause="Cause.", fix=fix, **more)


@pytest.mark.parametrize(
    ("checked", "faults"),
    [
        (pattern(CHECK, DELETE), []),
        (pattern(DELETE), ["no read-only step"]),
        (pattern(CHECK, Step(text="Delete it.", command=DELETE.command)), ["no warning"]),
        (pattern(CHECK, bug=Bug(fixed=("v1.14.1", "v1.14.99"))), ["v1.14.99 is no known release"]),
    ],
)
def test_an_unsafe_pattern_is_told_why(checked, faults):
    found = list(unsafe(checked))
    assert len(found) == len(faults) and all(fault in text for fault, text in zip(faults, found, strict=True))


def test_a_draft_that_was_not_filled_in_is_unfinished():
    assert len(list(unfinished(only(draft_pattern("new", "Error: the widget is jammed")).patterns["new"]))) == 3


def test_what_lacks_chinese_is_named():
    assert untranslated(pattern(DELETE, zh="原因")) == ["title", "step 1", "warning 1"]


def test_karmadas_patterns_and_every_request_tree_and_warning_are_translated():
    knowledge = load_knowledge()
    karmadas = [each for name, each in knowledge.patterns.items() if knowledge.files[name].startswith("karmada")]
    assert karmadas and not [
        each.id for each in (*karmadas, *knowledge.requests.values(), *knowledge.trees.values()) if untranslated(each)
    ]
    assert not [
        name for name, each in knowledge.patterns.items() if any("warning" in key for key in untranslated(each))
    ]
