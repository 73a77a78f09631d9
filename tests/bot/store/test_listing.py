"""The queue's order, filters, search and what is learned from it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.authoring import learning
from bot.errors import InputError
from bot.queue import actions, insights, similar, twins
from bot.queue.summary import summary_of
from bot.reply.marker import Marker
from bot.store import feedback, lanes, listing, replies, summaries, threads
from bot.store.database import now
from bot.store.listing import Filter
from bot.store.scope import EVERYTHING, Scope
from bot.thread import Message, Thread
from bot.triage import analyze
from knowledge.loader import load_knowledge
from tests.standins.reports import OWN_PACK, STALE_CRDS, SYMPTOMS

A_FRIDAY = datetime(2026, 3, 6, 12, tzinfo=UTC)
JAM = 'It fails:\nE0101 00:00:{0:02}.0 1 main.go:1] widget "w{0}" is jammed between the upper and the lower rail'


def store(connection, key, state="needs-maintainer", report=("Title", "It crashes."), days_idle=0, later=(), **more):
    repository = key.partition(":")[2].partition("#")[0] if key.startswith("github:") else "a/b"
    audience = repository if key.startswith("github:") else ""
    thread = threads.follow(connection, key, repository, adopted=True, audience=audience)
    at = A_FRIDAY - timedelta(days_idle)
    threads.record(connection, thread.id, threads.LastResult(report[0], key, state, at, "", None, "", "", **more))
    said, knowledge = Thread(report[0], (Message("reporter", report[1], at=at), *later)), load_knowledge()
    summaries.record(connection, thread.id, summary_of(analyze(said, knowledge)))
    return threads.find(connection, key)


def ids(connection, scope=EVERYTHING, **wanted):
    """Read two at a time, so that every test also turns pages."""
    found, after = [], None
    while True:
        page = listing.page(connection, scope, Filter.parse(wanted), 2, after)
        found += [thread.id for thread in page.threads]
        if not (after := page.next):
            return found


def test_the_order_is_whose_turn_it_is_and_then_for_how_long(connection):
    states = ["diagnosed", "needs-maintainer", "needs-maintainer", "needs-maintainer", "draft", "resolved", "resolved"]
    for number, (state, days) in enumerate(zip(states, [9, 1, 5, 1, 0, 9, 2], strict=True)):
        store(connection, f"github:a/b#{number}", state, days_idle=days)
    store(connection, "slack:C1/1.0", escalated_at=now())
    assert ids(connection) == [8, 5, 3, 2, 4, 1]
    assert ids(connection, state="all") == [8, 5, 3, 2, 4, 1, 7, 6]
    assert listing.counts(connection, EVERYTHING, Filter())["needs-maintainer"] == 4


def test_filters_search_and_scope_narrow_the_queue(connection, monkeypatch):
    monkeypatch.setattr("bot.store.search._RECENT", 2)
    stale = store(connection, "github:a/b#1", report=STALE_CRDS)
    store(connection, "github:c/d#1", "resolved", STALE_CRDS)
    store(connection, "slack:C1/1.0", report=("成员集群删不掉", SYMPTOMS[1]))
    store(connection, "slack:C12/1.0", report=STALE_CRDS)
    assert ids(connection, category="crd", version="Karmada v1.10", pattern=stale.place.pattern) == [1, 4]
    assert ids(connection, repository="c/d", state="resolved") == [2]
    assert ids(connection, q="restarting workloadrebalancer 1.10") == [4, 2, 1]
    assert ids(connection, q="集群") == ids(connection, q="删") == [3]
    assert ids(connection, q="c/d#1") == [2] and ids(connection, version="1.10", claimed="nobody") == [1, 4]
    assert ids(connection, q="restarts absent") == ids(connection, q='" * ( & :') == []
    assert ids(connection, Scope(frozenset({"a/b"})), q="restarts") == [1]
    assert ids(connection, Scope(frozenset({"slack"}), "slack:C1/")) == [3]
    assert ids(connection, Scope(frozenset()), state="all") == []


def test_deleted_text_cannot_be_found(connection):
    store(connection, "github:a/b#1", report=STALE_CRDS)
    threads.forget_quotes(connection, "github:a/b#1")
    assert (ids(connection, q="WorkloadRebalancer"), ids(connection, q="restarts")) == ([], [1])
    assert not learning.matching_threads(connection, EVERYTHING, "cache")
    threads.forget(connection, "github:a/b#1")
    assert ids(connection, q="restarts") == []


@pytest.mark.parametrize(("verb", "state"), [("snooze", "snoozed"), ("resolve", "resolved")])
@pytest.mark.parametrize("news", [{"days_idle": 0}, {"days_idle": 1, "escalated_at": A_FRIDAY}], ids=["word", "call"])
def test_a_shelved_thread_comes_back_with_news_and_not_with_a_mere_reading(connection, verb, state, news):
    actions.apply(connection, store(connection, "slack:C1/1.0", days_idle=1), verb, "maintainer")
    assert store(connection, "slack:C1/1.0", days_idle=1).place.state == state
    assert store(connection, "slack:C1/1.0", **news).place.state == "needs-maintainer"


def test_a_snooze_ends(database, monkeypatch):
    with database.transaction() as connection:
        for days in (1, 7):
            actions.apply(connection, store(connection, f"github:a/b#{days}"), "snooze", "maintainer", days=days)
    monkeypatch.setattr(lanes, "now", lambda: now() + timedelta(2))
    lanes.wake_snoozed(database)
    with database.reading() as connection:
        assert (ids(connection), ids(connection, state="snoozed")) == ([1], [2])


def test_similar_threads_are_resolved_ones_that_the_audience_may_see(connection):
    for key, state in [("github:a/b#1", "resolved"), ("github:a/b#2", "draft"), ("github:c/d#3", "resolved")]:
        store(connection, key, state, STALE_CRDS)
    store(connection, "slack:C1/1.0", "resolved", STALE_CRDS)
    store(connection, "github:a/b#5", "resolved", SYMPTOMS)
    store(connection, "github:a/b#6", "resolved", (STALE_CRDS[0], "karmada-controller-manager keeps crashing."))
    new = store(connection, "github:a/b#7", report=STALE_CRDS)
    summary = summaries.of_threads(connection, [new.id])[new.id]
    found = similar.solved_like(connection, Scope(frozenset({"a/b", "c/d"})), new, summary)
    assert [(each.id, each.strong) for each in found] == [(1, True), (6, False)]
    assert [each.url for each in twins.resolved_twins(connection, new, summary)] == ["github:a/b#1"]


def test_a_reply_in_a_channel_points_only_to_threads_of_that_channel(connection):
    for key in ("slack:C1/1.0", "slack:C12/1.0", "github:a/b#1"):
        store(connection, key, "resolved", STALE_CRDS)
    new = store(connection, "slack:C1/2.0", report=STALE_CRDS)
    summary = summaries.of_threads(connection, [new.id])[new.id]
    assert [each.url for each in twins.resolved_twins(connection, new, summary)] == ["slack:C1/1.0"]


def test_a_shared_error_without_a_diagnosis_is_for_maintainers_only(connection):
    store(connection, "github:a/b#1", "resolved", ("Crash", JAM.format(1)))
    new = store(connection, "github:a/b#2", report=("It stops", JAM.format(2)))
    summary = summaries.of_threads(connection, [new.id])[new.id]
    [found] = similar.solved_like(connection, EVERYTHING, new, summary)
    assert "jammed" in found.shared_error and not twins.resolved_twins(connection, new, summary)


def test_unknown_errors_are_ranked_by_threads_and_go_once_a_pattern_knows_them(connection):
    store(connection, "github:a/b#9", report=("Stops", "E0101 00:00:00.0 1 a.go:1] the till has run dry\n" * 9))
    store(connection, "github:a/b#8", report=STALE_CRDS)
    for number in range(3):
        store(connection, f"github:a/b#{number}", report=("Crash", JAM.format(number)))
    jam, till = learning.unknown_errors(connection, EVERYTHING, load_knowledge(), 9)
    assert (jam.threads, till.threads) == (3, 1)
    draft = learning.draft_of_group(connection, EVERYTHING, jam.signature)
    assert [each.thread_id for each in learning.matching_threads(connection, EVERYTHING, draft.expression)] == [
        5,
        4,
        3,
    ]
    assert draft.miss and draft.reference == "github:a/b#2"
    assert learning.unknown_errors(connection, EVERYTHING, load_knowledge(texts={"own": OWN_PACK}), 9) == [till]


def test_marks_in_one_repository_do_not_hold_back_a_pattern_in_another(connection):
    for key in ("a/b#1", "a/b#2", "a/b#3", "c/d#1"):
        thread = store(connection, f"github:{key}", report=STALE_CRDS)
        actions.apply(connection, thread, "wrong", "maintainer")
    assert feedback.distrusted(connection, EVERYTHING) == {"a/b": {thread.place.pattern}}


def test_insights_count_each_request_once_by_who_answered_first(connection):
    answer = Message("maintainer", "Which version?", at=A_FRIDAY + timedelta(hours=2))
    by_bot = store(connection, "github:a/b#1", report=STALE_CRDS, later=[answer])
    replies.remember(connection, by_bot.id, "1", Marker("diagnose"), A_FRIDAY + timedelta(seconds=4))
    store(connection, "github:a/b#2", days_idle=7, later=[replace(answer, at=A_FRIDAY)])
    for number, (state, days) in enumerate([("draft", 0), ("ignored", 0), ("draft", 30)], 3):
        store(connection, f"github:a/b#{number}", state, days_idle=days)
    found = insights.gather(connection, EVERYTHING, "a/b", 2, A_FRIDAY)
    assert [dict(week.first_reply) for week in found.weeks] == [{"maintainer": 1}, {"bot": 1, "nobody": 1}]
    assert (found.median_wait("bot"), found.spread_of_waits()["longer"]) == (4, {"maintainer": 1})
    assert found.by_version == {"karmada v1.10": {"crd": 1}}
    for mark in ("wrong", "right"):
        actions.apply(connection, by_bot, mark, "maintainer")
        assert insights.gather(connection, Scope(frozenset({"a/b"})), "", 2, A_FRIDAY).judged == {mark: 1}


@given(
    st.dictionaries(st.sampled_from(["state", "q", "category", "version", "x"]), st.text(max_size=12) | st.just("all"))
)
def test_any_filter_is_usable_or_refused_by_name(given_values):
    try:
        assert Filter.parse(given_values).lanes
    except InputError as error:
        assert str(error).split("`")[1] in given_values
