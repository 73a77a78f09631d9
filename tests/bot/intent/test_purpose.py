import random

import pytest

from bot.intent.purpose import SURE
from bot.triage import analyze
from knowledge.loader import load_knowledge
from tests.threads import KARMADA, thread_of, verdict_of

KNOWN_ERROR = "```\nfailed to new ca-cert watcher: too many open files\n```"
QUESTION_TEMPLATE = "**Please provide an in-depth description of the question you have**:\n"
FEATURE_TEMPLATE = "**What would you like to be added**:\n"


def purpose_of(*messages, **about):
    return analyze(thread_of(*messages, repo=KARMADA, **about), load_knowledge()).purpose


@pytest.mark.parametrize(
    ("kind", "title", "body"),
    [
        ("failure", "Webhook pod keeps restarting", "Since I upgraded, it crashes every minute. Any ideas?"),
        ("failure", "", "my second cluster is stuck in Unknown, what am I doing wrong"),
        ("failure", "加入集群失败", "按照文档执行以后一直报错，请问怎么解决"),
        ("question", "Regions", "How does the scheduler choose between two regions?"),
        ("question", "", "is it possible to run the agent outside the member?"),
        ("question", "灰度发布", "请问是否支持按集群灰度？有没有最佳实践"),
        ("feature", "Support a dry run for unjoin", "It would be nice to see what it removes."),
        ("task", "[Umbrella] Clean up the deprecated flags", "- [ ] scheduler\n- [ ] agent"),
        ("analysis", "Lock is never released", "`flush()` returns before the unlock, so it leaks. I will send a PR."),
    ],
)
def test_each_kind_is_told_apart(kind, title, body):
    purpose = purpose_of(body, title=title)
    assert (purpose.leaning, purpose.wants_help, purpose.declared) == (kind, kind == "failure", False)


@pytest.mark.parametrize(
    "title", ["Tracker pod crashes on start", "Fix needed: karmada-apiserver crashes on start", "kind", "My setup", ""]
)
def test_a_known_error_is_a_failure_whatever_words_its_title_has(title):
    assert purpose_of(KNOWN_ERROR, title=title).kind == "failure"


@pytest.mark.parametrize(
    ("body", "labels", "kind"),
    [
        (KNOWN_ERROR, ("kind/feature",), "feature"),
        (KNOWN_ERROR, ("Enhancement",), "feature"),
        (f"{KNOWN_ERROR}\n/kind flake", (), "task"),
        (f"{FEATURE_TEMPLATE}A flag for the port.", (), "feature"),
        (f"{QUESTION_TEMPLATE}How does it choose a port?", (), "question"),
    ],
)
def test_labels_commands_and_templates_declare_the_kind(body, labels, kind):
    purpose = purpose_of(body, title="Ports", labels=labels)
    assert (purpose.kind, purpose.declared, purpose.wants_help) == (kind, True, False)


@pytest.mark.parametrize("template", [QUESTION_TEMPLATE, FEATURE_TEMPLATE])
def test_a_failure_in_the_wrong_template_is_still_a_failure(template):
    purpose = purpose_of(f"{template}I ran it and it fails:\n{KNOWN_ERROR}", title="Cannot create the cluster")
    assert purpose.wants_help
    assert not purpose.declared


def test_a_thread_with_nothing_to_go_by_is_unsure():
    purpose = purpose_of("", title="Scheduler")
    assert purpose.kind == "unsure"
    assert purpose.probability < SURE
    assert purpose.explanation.startswith("It may be ")


def test_silence_is_explained_in_plain_words():
    explanation = verdict_of("It would be nice to see what it removes.", title="Support a dry run").explanation
    assert "a feature request" in explanation
    assert "a wish in the text" in explanation


def test_any_text_gets_a_consistent_purpose():
    rng = random.Random(13)
    pieces = [
        "?",
        "```",
        "\n",
        "/kind ",
        "**",
        "## ",
        "如何",
        "fails",
        " ",
        "- [ ] ",
        "`",
        "\x00",
        "é",
        "()",
        "@",
        "#123",
    ]
    for _ in range(60):
        title, body = ("".join(rng.choices(pieces, k=rng.randrange(size))) for size in (6, 60))
        purpose = purpose_of(body, title=title)
        assert 0 < purpose.probability <= 1
        assert purpose.kind == (purpose.leaning if purpose.probability >= SURE else "unsure")
        assert purpose.wants_help == (purpose.leaning == "failure")


@pytest.mark.parametrize("text", ["", "Hello", "Good morning! The community meeting starts in ten minutes.", "早上好"])
def test_small_talk_gets_no_reply(text):
    assert not purpose_of(text, title="").wants_help
