"""Work is counted here, never timed. `benchmarks/bounded_work.py` times it."""

import sys
from itertools import islice

import pytest

from benchmarks.fuzz import exercise, mutated_texts
from benchmarks.hard_inputs import BODIES, THREADS
from bot.interruption import interruptible
from bot.redaction import mask
from bot.thread import Thread
from bot.triage import bounded, triage
from knowledge.loader import load_knowledge
from tests.files import CAUSE, FAILURE, read, tar_of, verdict_on
from tests.threads import evidence_of, fields_of


def calls(work):
    """The calls of functions, Python's and built-in ones, that it takes."""
    count = 0

    def counted(*_):
        nonlocal count
        count += 1

    work()  # so that nothing is loaded or compiled while counting
    sys.setprofile(counted)
    try:
        work()
    finally:
        sys.setprofile(None)
    return count


def calls_for(thread):
    return calls(lambda: triage(thread, load_knowledge(), summoned=True))


@pytest.mark.parametrize("shape", ["aliases", "policies", "continued command", "nested JSON", "pod rows", "passwords"])
def test_ten_times_the_body_is_at_most_twelve_times_the_work(shape):
    small, large = (calls_for(Thread.of_paste(BODIES[shape](size))) for size in (1500, 15_000))
    assert large <= 12 * small


@pytest.mark.parametrize("shape", ["comments of policies", "comments of quotations"])
def test_ten_times_the_comments_are_at_most_twelve_times_the_work(shape):
    assert calls_for(THREADS[shape](26_000)) <= 12 * calls_for(THREADS[shape](2600))


def test_ten_times_the_files_are_at_most_twelve_times_the_work():
    def archive(files):
        return tar_of({"first.log": FAILURE} | {f"{number}.txt": f"line {number}\n" for number in range(files)})

    few, many = archive(100), archive(1000)
    assert calls(lambda: read(many)) <= 12 * calls(lambda: read(few))
    assert verdict_on(read(many)).findings[0].id == CAUSE


def test_a_document_that_its_aliases_blow_up_is_left_out_and_a_modest_one_is_read():
    modest = "kind: B\nmetadata:\n  labels: &own {app: web}\nspec:\n  selector: *own\n"
    (read_object,) = fields_of("object", BODIES["aliases"](1000) + modest)
    assert read_object["spec.selector.app"] == "web"


def test_a_quotation_of_a_message_far_back_is_still_no_evidence():
    evidence = evidence_of("it fails", ("maintainer", "Error: mine"), ("other", "filler " * 6000), "> Error: mine")
    assert [line.text for line in evidence.lines] == ["it fails"]


def test_of_very_many_short_lines_the_last_are_read():
    body = bounded(Thread.of_paste("a\n" * 900_000 + "last")).messages[0].body
    assert body.endswith("a\nlast") and body.count("\n") < 70_000


def test_triage_can_be_stopped():
    def stop():
        raise TimeoutError

    with interruptible(stop), pytest.raises(TimeoutError):
        triage(Thread.of_paste("Error: a"), load_knowledge())


def test_masking_a_long_run_of_symbols_is_linear():
    assert calls(lambda: mask("<!--$" * 1000)) <= 12 * calls(lambda: mask("<!--$" * 100))


def test_half_a_character_does_not_cost_the_diagnosis():
    assert triage(Thread.of_paste(f"{FAILURE.strip()} \ud800"), load_knowledge(), summoned=True).findings[0].id == CAUSE


def test_no_mutated_text_crashes_a_reader():
    for text in islice(mutated_texts(seed=1), 120):
        exercise(text)
