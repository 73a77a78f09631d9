"""Every action can be undone, repeats harmlessly, notices a colleague, and costs nobody their words."""

import pytest

from bot.store import action_log, sign_ins
from tests.standins.github.world import MAINTAINER
from tests.standins.inline_bot import said
from tests.standins.queue_server import typed_in, words_on
from tests.standins.reports import JOURNAL, STALE_CRDS, SYMPTOMS

WORDS = "Apply the CRDs of v1.10 first."


@pytest.fixture
def drafted(github, bot):
    issue = github.open_issue(*STALE_CRDS)
    bot.settle()
    return issue


@pytest.fixture
def sign_in(bot, open_queue):
    def as_person(name):
        visitor = open_queue()
        with bot.database.transaction() as connection:
            link = sign_ins.link(connection, "", name)
        visitor.get(link)
        return visitor

    return as_person


def verbs(bot):
    with bot.database.reading() as connection:
        return [each.verb for each in action_log.of_thread(connection, 1)]


def standing(bot, issue):
    bot.settle()
    thread = bot.followed(issue)
    return thread.place, thread.muted, bot.draft(issue).state, bot.draft(issue).body, bot.marks()


@pytest.mark.parametrize(
    "actions",
    ["claim", "claim release", "resolve", "snooze", "snooze resolve", "snooze reopen", "mute", "mute unmute", "discard",
     "right", "wrong", "right wrong", "wrong right", "right unmark", "wrong unmark", "mute wrong"],
)  # fmt: skip
def test_an_action_is_recorded_once_and_its_undo_puts_everything_back(bot, maintainer, drafted, actions):
    *earlier, last = actions.split()
    for verb in earlier:
        maintainer.press(1, verb)
    before, form = standing(bot, drafted), maintainer.form(1)
    first, second = (maintainer.press(1, last, form) for _ in range(2))
    assert (first.url, first.ok, second.ok) == (second.url, True, True)
    assert standing(bot, drafted) != before and verbs(bot) == actions.split()
    assert "Undone" in maintainer.undo(second).text and "Undone" in maintainer.undo(second).text
    assert standing(bot, drafted) == before and verbs(bot) == [*actions.split(), "undo"]


@pytest.mark.parametrize("edit", [{}, {"body": WORDS}], ids=["as drafted", "edited"])
def test_a_second_click_on_approve_is_reported_as_done(bot, maintainer, drafted, edit):
    form = maintainer.form(1) | edit
    answers = [maintainer.press(1, "approve", form), maintainer.press(1, "approve", form)]
    bot.settle()
    answers.append(maintainer.press(1, "approve", form))
    assert all(each.ok and "Approved" in each.text for each in answers)
    assert said(drafted) == ["diagnose"] and verbs(bot).count("approve") == 1
    other_words = maintainer.press(1, "approve", form, body="Second thoughts")
    assert other_words.status_code == 409 and typed_in(other_words.text) == "Second thoughts"


def test_an_approval_can_be_undone_until_the_reply_is_posted(bot, maintainer, drafted):
    maintainer.undo(maintainer.press(1, "approve", body=WORDS))
    bot.settle()
    assert not said(drafted) and typed_in(maintainer.get("/thread?id=1").text).strip() == WORDS
    approved = maintainer.press(1, "approve")
    bot.settle()
    assert "is already posted" in maintainer.undo(approved).text and said(drafted) == ["diagnose"]


def test_a_wrong_diagnosis_stays_in_view_and_its_undo_restores_the_comment(github, start_bot, maintainer):
    bot, issue = start_bot(), github.open_issue(*STALE_CRDS)
    bot.settle()
    posted, thread = issue.bot_comments[0].body, bot.followed(issue)
    title = thread.reading.verdict["findings"][0]["title"].replace("`", "")
    marked = maintainer.press(1, "wrong")
    bot.settle()
    assert said(issue) == ["wrong diagnose"]
    card = words_on(maintainer.get("/thread?id=1")).partition("Marked wrong")[2].partition(title)
    assert "Take the mark back" in card[0] and len(card[0]) < 30
    maintainer.press(1, "wrong")  # again, and not on whatever has taken its place
    maintainer.undo(marked)
    bot.settle()
    after = bot.followed(issue)
    assert [comment.body for comment in issue.bot_comments] == [posted]
    assert (after.place, after.muted, bot.marks()) == (thread.place, False, [])


def test_the_queue_cannot_take_back_a_wrong_that_was_written_in_the_thread(github, start_bot, maintainer):
    bot, issue = start_bot(), github.open_issue(*STALE_CRDS)
    bot.settle()
    marked = maintainer.press(1, "wrong")
    github.comment(issue, "/kubetriage wrong", by=MAINTAINER)
    bot.settle()
    maintainer.undo(marked)
    bot.settle()
    assert said(issue) == ["wrong diagnose"]


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [("claim", "claim", "claimed it"), ("snooze", "resolve", "snoozed it"), ("right", "wrong", "marked right"),
     ("reply", "reply", "replied"), ("edit", "approve", "edited the draft")],
)  # fmt: skip
def test_the_second_person_is_told_of_the_first(bot, sign_in, drafted, first, second, told):
    ada, bob = sign_in("ada"), sign_in("bob")
    stale = bob.form(1)
    ada.press(1, first, body=WORDS)
    refused = bob.press(1, second, stale, body="Bob's words")
    assert refused.status_code == 409 and f"after you opened this page, ada {told}" in refused.text
    assert verbs(bot) == [first] and typed_in(refused.text) == "Bob's words"
    assert bob.press(1, second, body="Bob's words").ok


def test_a_stale_release_leaves_a_colleagues_claim_and_a_take_over_can_be_undone(bot, sign_in, drafted):
    ada, bob = sign_in("ada"), sign_in("bob")
    ada.press(1, "claim")
    stale, taken = ada.form(1), bob.press(1, "claim")
    assert "bob claimed it from ada" in ada.press(1, "release", stale).text
    assert (bob.titles("claimed=me"), ada.titles("claimed=me"), ada.titles("claimed=nobody")) == (
        [STALE_CRDS[0]],
        [],
        [],
    )
    bob.undo(taken)
    assert ada.titles("claimed=me") == [STALE_CRDS[0]]
    ada.press(1, "release")
    assert ada.titles("claimed=nobody") == [STALE_CRDS[0]]


@pytest.mark.parametrize("verb", ["claim", "right", "wrong", "mute", "resolve", "snooze", "discard"])
def test_without_scripts_an_action_hands_the_typed_words_back(maintainer, drafted, verb):
    page = maintainer.press(1, verb, body=WORDS)
    assert page.ok and typed_in(page.text) == WORDS


def test_words_are_handed_back_to_someone_who_has_been_signed_out(maintainer, drafted):
    form = maintainer.form(1)
    assert WORDS in maintainer.press(1, "approve", form, body=WORDS, csrf="old").text
    maintainer.cookies.clear()
    assert WORDS in maintainer.press(1, "approve", form, body=WORDS).text


def test_a_saved_edit_outlasts_a_mute_a_discard_and_a_new_message(github, bot, maintainer):
    issue = github.open_issue(*SYMPTOMS)
    bot.settle()
    maintainer.press(1, "edit", body=WORDS)
    for verb in ("mute", "discard"):
        done = maintainer.press(1, verb)
        bot.settle()
        assert maintainer.form(1)["body"].strip() == WORDS
        maintainer.undo(done)
        bot.settle()
        assert (bot.draft(issue).state, bot.draft(issue).body.strip()) == ("waiting", WORDS)
    github.comment(issue, JOURNAL)
    bot.settle()
    assert (
        "base64" in bot.draft(issue).body and WORDS in maintainer.get("/thread?id=1").text.partition("never posted")[2]
    )


def test_a_change_of_line_breaks_is_saved(bot, maintainer, drafted):
    rewrapped = bot.draft(drafted).body.replace(". ", ".\n", 1)
    maintainer.press(1, "edit", body=rewrapped.replace("\n", "\r\n"))
    assert bot.draft(drafted).body == rewrapped


@pytest.mark.parametrize("job_ran", [False, True])
def test_a_corrected_reply_is_posted_after_wrong(bot, maintainer, drafted, job_ran):
    form = maintainer.form(1)
    maintainer.press(1, "wrong")
    if job_ran:
        bot.settle()
    assert "out of date" in maintainer.press(1, "approve", form).text  # the bot's own words stay withdrawn
    assert maintainer.press(1, "approve", form, body=WORDS).ok
    bot.settle()
    assert said(drafted) == ["maintainer"] and WORDS in drafted.bot_comments[0].body
