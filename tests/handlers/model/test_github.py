"""A model's drafts on GitHub, their cache and budget, their marks, and what they teach."""

import json
import threading
from html import unescape

import pytest

from bot.authoring import learning
from bot.queue import actions, review
from bot.store import feedback, retention
from bot.store.scope import EVERYTHING
from bot.thread import Thread
from bot.triage import triage
from handlers.model.consultant import AT_ONCE, consultant_of
from handlers.repo_config.settings import SETTINGS_PATH
from handlers.settings import load_settings
from handlers.sources.library import Library
from knowledge.loader import load_knowledge
from tests.standins.github.world import MAINTAINER
from tests.standins.inline_bot import key_of, said
from tests.standins.model import REPORT, diagnosis
from tests.standins.queue_server import WITH_GITHUB, Visitor, queue_site
from tests.standins.server_process import eventually


@pytest.fixture
def bot(start_bot, model):
    return start_bot(**model.settings)


@pytest.fixture
def open_under(github, bot):
    def open_issue(settings=""):
        github.repo.files[SETTINGS_PATH] = settings
        issue = github.open_issue(*REPORT)
        bot.settle()
        return issue

    return open_issue


def stored(bot, query, *arguments, **options):
    with bot.database.transaction() as connection:
        return query(connection, *arguments, **options)


def rule(bot, issue, ruling):
    stored(bot, review.rule, key_of(issue), ruling, "maintainer")
    bot.settle()


def test_the_patterns_reply_first_and_the_models_reply_waits_for_approval(github, bot, model, start_bot):
    issue, seen = github.open_issue(*REPORT), []
    model.answer = lambda _: seen.append(said(issue)) or diagnosis()
    bot.settle()
    assert seen == [["ask"]] and said(issue) == ["ask"] and bot.followed(issue).reading.state == "draft"
    restarted = start_bot(**model.settings)
    restarted.later()
    rule(restarted, issue, "approved")
    assert said(issue) == ["outdated ask", "diagnose"] and "A language model wrote" in issue.bot_comments[1].body
    writes = len(github.writes)
    restarted.later()
    assert (len(model.requests), len(github.writes), bot.followed(issue).reading.state) == (1, writes, "diagnosed")


def test_a_discarded_draft_stays_discarded_and_the_patterns_own_draft_follows(bot, model, open_under):
    issue = open_under("mode: draft\nmodel: auto")
    assert "spindle turns" in bot.draft(issue).body
    rule(bot, issue, "discarded")
    bot.later()
    assert "spindle turns" not in bot.draft(issue).body
    rule(bot, issue, "approved")
    assert said(issue) == ["ask"] and len(model.requests) == 1


def test_a_maintainers_summons_approves_no_models_reply(github, bot, open_under):
    issue = open_under("mode: draft")
    github.comment(issue, "/kubetriage", by=MAINTAINER)
    bot.settle()
    assert said(issue) == ["ask"] and "spindle turns" in bot.draft(issue).body


def test_a_repository_may_opt_in_and_the_reply_outlasts_the_model(github, bot, model, open_under, start_bot):
    issue = open_under("model: auto")
    assert said(issue) == ["diagnose"]
    writes, model.answer = len(github.writes), diagnosis(title="Worded otherwise")
    github.comment(issue, "I see the same.", by="passer-by")
    bot.settle()
    github.label(issue, "area/spindles")
    start_bot().later()
    assert (len(model.requests), len(github.writes)) == (1, writes)


def test_an_unknown_flag_waits_even_where_the_model_may_post(bot, model, open_under):
    model.answer = diagnosis(fix=["Start it with --unjam-spindle."])
    issue = open_under("model: auto")
    reading = bot.followed(issue).reading
    assert (said(issue), reading.reason) == (["ask"], "model-unchecked")
    assert "--unjam-spindle" in bot.draft(issue).body and "--unjam-spindle" in reading.verdict["explanation"]


def test_shadow_mode_records_the_models_reply(github, bot, open_under):
    reading = bot.followed(open_under("mode: shadow")).reading
    assert (reading.action, reading.verdict["by"], github.writes) == ("record", "model", [])


def test_nothing_is_sent_where_the_bot_would_not_speak_or_the_repository_says_no(github, bot, model, open_under):
    assert said(open_under("model: never")) == ["ask"]
    github.repo.files[SETTINGS_PATH] = "max_replies: 3"
    github.comment(github.open_issue(*REPORT), "/kubetriage mute", by=MAINTAINER)
    bot.later()
    assert not model.requests


@pytest.mark.parametrize(("consent", "calls"), [("slack,paste,clusters", 0), ("private-repositories", 1)])
def test_a_private_repository_needs_its_own_consent(github, start_bot, model, consent, calls):
    github.repo.private = True
    bot = start_bot(KUBETRIAGE_MODEL_MAY_READ=consent, **model.settings)
    issue = github.open_issue(*REPORT)
    bot.settle()
    assert (said(issue), len(model.requests)) == (["ask"], calls)


def test_a_restart_does_not_renew_the_days_budget(github, start_bot, model):
    for _ in range(2):
        bot = start_bot(KUBETRIAGE_MODEL_CALLS_PER_DAY="1", **model.settings)
        issue = github.open_issue(*REPORT)
        bot.settle()
        assert said(issue) == ["ask"]
    assert len(model.requests) == 1


def test_the_cached_answer_goes_with_its_thread(bot, open_under):
    issue = open_under()
    assert b"turns too fast" in bot.stored_bytes()
    stored(bot, retention.remove_thread, bot.followed(issue))
    bot.settle()
    assert b"turns too fast" not in bot.stored_bytes()


def test_a_busy_model_holds_up_no_thread_and_is_asked_later(github, bot, model):
    release = threading.Event()

    async def hold(request):
        await request.loop.run_in_executor(None, release.wait)

    model.respond, options = hold, {"summoned": True, "advisor": bot.docs._library.advisor(needs=())}
    arguments = (Thread.of_paste(REPORT[1]), load_knowledge())
    slow = [threading.Thread(target=triage, args=arguments, kwargs=options) for _ in range(AT_ONCE)]
    try:
        for each in slow:
            each.start()
        eventually(lambda: len(model.requests) == AT_ONCE, "the slow calls")
        issue = github.open_issue(*REPORT)
        bot.settle()
        assert (said(issue), bot.draft(issue)) == (["ask"], None)
    finally:
        release.set()
    for each in slow:
        each.join()
    bot.later()
    assert bot.draft(issue).state == "waiting"


def test_a_model_that_keeps_running_out_of_time_is_left_alone(model):
    model.seconds, told = 60, []
    settings = load_settings(model.settings).model.model_copy(update={"seconds": 0.05})
    advisor = Library((), "off", model=consultant_of(settings, tell=told.append)).advisor(needs=())
    for _ in range(4):
        triage(Thread.of_paste(REPORT[1]), load_knowledge(), summoned=True, advisor=advisor)
    assert ["left alone" in line for line in told] == [False, False, False, True]


def test_marks_on_a_pattern_that_the_model_chose_are_the_models(bot, model, open_under):
    def choose_a_pattern(prompt):
        return diagnosis(pattern=prompt.partition("# Patterns\n- ")[2].split()[0])

    model.answer = choose_a_pattern
    issue = open_under()
    chosen = bot.followed(issue).reading.verdict["findings"][0]["id"]
    stored(bot, actions.apply, bot.followed(issue), "right", "maintainer")
    assert chosen in load_knowledge().patterns and bot.marks() == []
    assert stored(bot, feedback.totals, made_by="model")[chosen]["right"] == 1


def test_a_diagnosis_marked_wrong_is_withdrawn_and_teaches_nothing(github, bot, open_under):
    issue = open_under()
    rule(bot, issue, "approved")
    github.comment(issue, "/kubetriage wrong", by=MAINTAINER)
    bot.settle()
    assert "wrong diagnose" in said(issue) and "diagnose" not in said(issue) and bot.marks() == []
    assert stored(bot, learning.confirmed_diagnoses, EVERYTHING, load_knowledge(), 5) == []


@pytest.mark.parametrize("confirmed_by", ["maintainer", "reporter"])
def test_a_confirmed_diagnosis_becomes_a_pattern_that_needs_no_model(
    github, bot, open_under, github_environment, tmp_path, confirmed_by
):
    issue = open_under("model: auto" if confirmed_by == "reporter" else "")
    assert stored(bot, learning.confirmed_diagnoses, EVERYTHING, load_knowledge(), 5) == []
    if confirmed_by == "reporter":
        github.comment(issue, "That fixed it, thank you!")
        bot.settle()
    else:
        rule(bot, issue, "approved")
    with queue_site(bot.database, github_environment | WITH_GITHUB) as (url, _), Visitor(url) as visitor:
        visitor.sign_in_as(github, MAINTAINER)
        assert "The spindle turns too fast" in unescape(visitor.get("/learn").text)
        assert "The model's diagnosis" in visitor.get(f"/thread?id={bot.followed(issue).id}").text
        assert ("the model's diagnoses" in unescape(visitor.get("/insights").text)) == (confirmed_by == "reporter")
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs/new.yaml").write_text(
        stored(bot, learning.draft_of_thread, EVERYTHING, bot.followed(issue)).pack
    )
    taught = load_knowledge([tmp_path / "packs"])
    (finding,) = triage(Thread.of_paste(REPORT[1]), taught, summoned=True).findings
    assert (finding.id, finding.by, finding.category) == ("the-spindle-turns-too-fast", "pattern", "config")
    assert stored(bot, learning.confirmed_diagnoses, EVERYTHING, taught, 5) == []


@pytest.mark.parametrize(("settings", "replies"), [("", ["ask"]), ("model: auto", ["diagnose"])])
def test_an_action_shows_or_posts_the_models_reply_once(github, kubetriage, model, tmp_path, settings, replies):
    github.repo.files[SETTINGS_PATH] = settings
    issue = github.open_issue(*REPORT)
    name, payload = github.outbox[-1]
    (tmp_path / "event.json").write_text(json.dumps(payload))
    runner = {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": "event.json", "GITHUB_STEP_SUMMARY": "summary.md"}
    kubetriage("action", **runner | model.settings)
    model.answer = diagnosis(title="Worded otherwise")
    kubetriage("action", **runner | model.settings)
    assert said(issue) == replies and "The spindle turns too fast" in (tmp_path / "summary.md").read_text()
