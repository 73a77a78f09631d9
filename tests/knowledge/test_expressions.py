import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from knowledge.expressions import Expression, captured
from knowledge.literals import required_literals
from knowledge.prefilter import Prefilter
from knowledge.text_index import TextIndex
from knowledge.versions import within

atoms = st.sampled_from(
    [
        *[
            "a",
            "B",
            "ab",
            "ba",
            " ",
            "1",
            "错",
            ".",
            "^",
            "$",
            "{",
            "]",
            "[ab]",
            "[^a]",
            "[a-z]",
            "[]a]",
            "[[:alpha:]]",
        ],
        *[r"\w", r"\d", r"\b", r"\]", r"\\", r"\x61", r"\141", r"\pL", r"\Qa]\E", "(?-i:B)", "(?P<n>a)", "ab?", "1{2}"],
    ]
)
expressions = st.recursive(
    atoms,
    lambda inner: st.one_of(
        st.tuples(inner, inner).map("".join),
        st.tuples(inner, inner).map("(?:{0[0]}|{0[1]})".format),
        st.tuples(inner, st.sampled_from(["?", "*", "+", "{2}", "{0,2}", "+?"])).map("(?:{0[0]}){0[1]}".format),
    ),
    max_leaves=8,
)


@settings(max_examples=400)
@given(expressions, st.lists(st.text("abAB 错]{1\\", max_size=8), max_size=8))
def test_skipping_by_literals_never_loses_a_match(source, lines):
    assume(not Expression(source).problem())
    expected = [position for position, line in enumerate(lines) if Expression(source).regex.search(line)]
    for prefilter in (None, Prefilter([source]), Prefilter([source], ignore_digits=True)):
        assert [position for position, _ in TextIndex(lines, prefilter).find(source)] == expected[::-1]


@given(st.text("a1()[]{}|?*+^$\\:PQE<>,-", max_size=12))
def test_an_expression_that_re2_refuses_does_not_crash_the_search_for_literals(source):
    assert required_literals(source)


def test_literals_come_from_the_parts_that_every_match_has():
    assert required_literals(r"Dial (?:tcp|udp) \S+( refused)?|^abc.+ lost peer") == (
        (("dialtcp", "dialudp"),),
        (("lostpeer",), ("\x02abc",)),
    )


def test_a_character_that_grows_in_lower_case_does_not_shift_lines():
    assert [position for position, _ in TextIndex(["İ" * 30, "x", "needle", "y"]).find("needle")] == [2]


def test_a_numbered_group_stands_for_its_name():
    assert captured(Expression(r"a (?P<host>\w+)|b (?P<host__2>\w+)").search("b there")) == {"host": "there"}


@pytest.mark.parametrize(
    ("version", "bounds", "inside"),
    [
        ("v1.14.3", "<=1.14", True),
        ("v1.14.3", "<1.14", False),
        ("v1.9.0", ">=1.10", False),
        ("v1.16", ">=1.14 <1.16.3", True),
        ("v1.12.0-alpha.0", "=1.12", True),
        ("master", ">=0.1", False),
        ("", "<9.9", False),
    ],
)
def test_version_ranges(version, bounds, inside):
    assert within(version, bounds) is inside
