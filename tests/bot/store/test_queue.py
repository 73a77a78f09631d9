from datetime import timedelta

import pytest

from bot.errors import InputError
from bot.queue import review
from bot.reply.marker import Marker
from bot.store import drafts, feedback, jobs, replies, repositories, tables, threads
from bot.store.database import now
from bot.store.feedback import Feedback


def follow(connection, key="slack:C1/1.0", state="draft", days_idle=0, repository="a/b"):
    thread = threads.follow(connection, key, repository, adopted=True)
    reading = threads.LastResult(
        "Title", "url", state, now() - timedelta(days_idle), "f", {"reply": "x"}, "draft", "news"
    )
    threads.record(connection, thread.id, reading)
    return thread.id


def test_adoption_is_never_taken_back(connection):
    assert [threads.follow(connection, "x:1", "a/b", adopted=a).adopted for a in (False, True, False)] == [0, 1, 1]


def test_an_approval_holds_only_for_the_words_that_were_approved(connection):
    thread = follow(connection)
    first = drafts.propose(connection, thread, "news", "Words", "Words")
    review.rule(connection, thread, "approved", "maintainer", first.id)
    assert jobs.due(connection, 9) == ["slack:C1/1.0"]
    assert drafts.propose(connection, thread, "news", "Words", "Words").state == "approved"
    assert drafts.propose(connection, thread, "news", "Other words", "Other words").state == "waiting"
    assert drafts.state_of(connection, first.id) == "outrun"


def test_a_discard_holds_for_the_same_reply_in_any_words(connection):
    thread = follow(connection)
    drafts.propose(connection, thread, "news", "Words", "Words")
    review.rule(connection, thread, "discarded", "maintainer")
    again = drafts.propose(connection, thread, "news", "Other words", "Other words")
    assert (again.state, again.body, again.decided_by) == ("discarded", None, "maintainer")
    assert drafts.propose(connection, thread, "other news", "Words", "Words").state == "waiting"


def test_a_ruling_that_cannot_be_made_says_why(connection):
    thread = follow(connection)
    with pytest.raises(InputError, match="no thread 99999999999999999999"):
        review.rule(connection, 99999999999999999999, "approved", "m")
    with pytest.raises(InputError, match="has no draft"):
        review.rule(connection, thread, "approved", "m")
    read = drafts.propose(connection, thread, "news", "Words", "Words")
    drafts.propose(connection, thread, "news", "Unread words", "Unread words")
    with pytest.raises(InputError, match="read it first"):
        review.rule(connection, thread, "approved", "m", read.id)
    review.rule(connection, thread, "discarded", "m")
    with pytest.raises(InputError, match="already discarded"):
        review.rule(connection, thread, "approved", "m")


def test_feedback_can_be_taken_back_without_touching_another_source(connection):
    thread = follow(connection)
    feedback.replace(connection, thread, "page", {Feedback("p", "wrong", "m")})
    feedback.replace(connection, thread, "github", {Feedback("p", "helpful", "a"), Feedback("p", "helpful", "b")})
    feedback.replace(connection, thread, "github", {Feedback("p", "helpful", "a")})
    assert feedback.totals(connection) == {"p": {"fixed": 0, "helpful": 1, "unhelpful": 0, "right": 0, "wrong": 1}}


def test_a_forgotten_repository_leaves_no_row(connection):
    repositories.watch(connection, "a/b")
    thread = follow(connection)
    drafts.propose(connection, thread, "news", "Words", "Words")
    replies.remember(connection, thread, "1", Marker("ask", "key"), now())
    feedback.replace(connection, thread, "github", {Feedback("p", "helpful", "a")})
    repositories.forget(connection, "a/b")
    assert [table.name for table in tables.metadata.sorted_tables if connection.execute(table.select()).all()] == []
