import io
import tracemalloc
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.attachments import text_lines
from bot.attachments.excerpt import Excerpt, Interest
from bot.attachments.limits import Budget, Limits
from bot.attachments.reader import MAX_CHARACTERS
from bot.attachments.signatures import Signatures, signatures_for
from bot.attachments.streams import Source
from bot.evidence.cleaning import clean_characters, normalise_line
from knowledge.expressions import expression
from knowledge.loader import load_knowledge
from knowledge.prefilter import Prefilter
from knowledge.text_index import TextIndex
from tests.files import CAUSE, FAILURE, cited, quiet_log, read, verdict_on, zip_of

QUIET = quiet_log(4000)


def ends(lines_by_source):
    return {source: (min(lines), max(lines)) for source, lines in lines_by_source.items() if lines}


def matched(signatures, lines):
    """The first and last line that each expression matches."""
    found = defaultdict(list)
    for index, signature in signatures.of(lines, set()):
        for source in set(signature) & set(signatures.sources):
            found[source].append(index)
    return ends(found)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_failure_in_the_middle_keeps_its_line_number(encoding, ending):
    files = read(f"启动的时候报错了\n{QUIET}{FAILURE}{QUIET}".replace("\n", ending).encode(encoding))
    assert files[0].text.startswith("启动的时候报错了\n") and len(files[0].text) < 20_000
    assert cited(verdict_on(files)) == (CAUSE, "logs", 4002)


def test_repeats_collapse_to_the_first_and_the_last():
    (file,) = read(QUIET + (FAILURE + quiet_log(9)) * 300 + QUIET)
    assert [number for number, line in zip(file.numbers, file.text.split("\n"), strict=True) if "mvcc" in line] == [
        4001,
        6991,
    ]


def test_a_call_to_another_service_is_no_repeat():
    refused = "W0624 10:00:00.000000 1 a.go:1] dial tcp 10.0.0.1:{}: connect: connection refused\n".format
    (file,) = read(refused(8080) * 2000 + refused(2379) + refused(8080) * 2000)
    assert ":2379" in file.text and len(file.numbers) < 200


def test_the_prefilter_finds_what_each_expression_finds_alone():
    knowledge = load_knowledge()
    examples = [each for pattern in knowledge.patterns.values() for each in pattern.examples.fires]
    lines = [line for each in examples for line in (each if isinstance(each, str) else each.text).splitlines()]
    signatures = signatures_for(knowledge)
    index = TextIndex([normalise_line(clean_characters(line)) for line in lines], Prefilter(signatures.sources))
    alone = {source: [position for position, _ in index.find(source)] for source in signatures.sources}
    assert matched(signatures, lines) == ends(alone)


def test_lines_that_differ_only_in_a_number_are_not_taken_for_each_other():
    lines = [f"container web-x{number}k2p exited with code {number}" for number in range(100, 900)]
    assert matched(Signatures(["exited with code 137$"], frozenset(), frozenset()), lines) == {
        "exited with code 137$": (37, 37)
    }


@pytest.mark.parametrize("written", ['say \\"no\\"', "say \x1b[31m&quot;no&quot;", "  say\t“no” "])
def test_one_odd_line_in_a_long_log_is_normalised(written):
    lines = [*QUIET.splitlines()[:900], written]
    assert matched(Signatures(['^say "no"$'], frozenset(), frozenset()), lines) == {'^say "no"$': (900, 900)}


@pytest.mark.parametrize("written", ["exited with code 137", "exited\twith code 137"])
def test_a_shape_from_an_earlier_batch_is_still_matched_line_by_line(written):
    signatures, known = Signatures(["with code 137$"], frozenset(), frozenset()), {}
    assert not signatures.of(["starting", *[written.replace("137", "0")] * 600], set(), known)
    assert signatures.of([*["exited with code 1"] * 600, written], set(), known) == [(600, ("with code 137$",))]
    assert b"starting" not in known


@pytest.mark.parametrize("padding", [0, 200])
@pytest.mark.parametrize(
    ("line", "interest"),
    [("all is well", Interest.NONE), ("panic: something new", Interest.FAILURE), (FAILURE.strip(), Interest.CAUSE)],
)
def test_a_few_lines_show_as_much_as_they_do_among_many(line, interest, padding):
    excerpt = Excerpt(signatures_for(load_knowledge()))
    excerpt.add(1, [*QUIET.splitlines()[: 10 + padding], line, *QUIET.splitlines()[:10]])
    assert excerpt.interest == interest
    assert ((11 + padding, line) in excerpt.lines()) == bool(interest)


ATOMS = ["abcd", "cdab", "a", " ", r"\|", "[|)]", r"\(", "(?:abcd|b)", "|", ".*", "^", "(?i)", r"\d+", "$", "7", r"\z"]


@given(
    st.lists(st.sampled_from(ATOMS), min_size=1, max_size=6).map("".join),
    st.lists(st.sampled_from(["abcd", "CDAB", "a", "b", " ", "|", "(", ")", "7"]), max_size=6).map("".join),
)
def test_the_prefilter_agrees_with_any_expression(source, line):
    wanted = {source: (0, 39)} if expression(source).regex.search(normalise_line(line)) else {}
    assert matched(Signatures([source], frozenset([source]), frozenset()), [line] * 40) == wanted


@given(
    st.lists(st.text("ab 错", max_size=9), min_size=1, max_size=9), st.sampled_from(["\n", "\r\n"]), st.integers(1, 9)
)
def test_lines_do_not_depend_on_where_a_block_ends(lines, ending, block):
    stream = io.BytesIO("".join(line + ending for line in lines).encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text_lines, "BLOCK_BYTES", block)
        batches = list(text_lines.TextLines(Source(stream, Budget(Limits())), 100))
    assert [each for first, batch in batches for each in enumerate(batch, first)] == list(enumerate(lines, 1))


def test_an_endless_line_is_cut_and_takes_no_memory():
    content = b"word " * 6_000_000 + b"\n" + FAILURE.encode()
    read(FAILURE)
    tracemalloc.start()
    files = read(b"start\n" + content)
    peak = tracemalloc.get_traced_memory()[1] - len(content)
    tracemalloc.stop()
    verdict = verdict_on(files)
    assert cited(verdict) == (CAUSE, "logs", 3) and peak < 12_000_000
    assert "lines over 32,000 characters were cut, the first being line 2" in verdict.notes[0]


def test_secrets_do_not_survive_being_cut_out_of_their_block():
    token = "q1w2e3" + "." + "r4t5y6u7i8o9p0as"
    entries = "".join(f"  entry{number}: c2VjcmV0{number:04}\n" for number in range(300))
    files = read(f"{QUIET}{FAILURE.strip()} --token {token}\nkind: Secret\ndata:\n{entries}", f"--token {token}")
    assert token not in repr(files) and "c2VjcmV0" not in files[0].text
    assert verdict_on(files).secrets == ("bootstrap token",)


def test_of_many_files_the_one_that_fails_is_kept():
    files = read(
        zip_of({"first.txt": quiet_log(3000) + FAILURE} | {f"{number}.txt": quiet_log(3000) for number in range(6)})
    )
    assert sum(len(file.text or "") for file in files) <= MAX_CHARACTERS
    assert cited(verdict_on(files)) == (CAUSE, "logs/first.txt", 3001)
