import random
from typing import get_args

import pytest

from bot.evidence.lines import read_passage
from bot.intent.follow_up import (
    MODEL,
    QUESTIONS,
    Status,
    classify,
    is_helping,
    opening_is_solved,
    read_follow_up,
    wording_of,
)
from bot.intent.linear import Classifier, load_model
from scripts.follow_up_examples import FAILING_OUTPUT, REPORTERS, read_examples

HIDES_THE_THREAD = ("solved", "acknowledged")


def lines_of(body):
    return read_passage(body, 1).lines


def read(body):
    return read_follow_up(lines_of(body))


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("I fixed the typo. No luck.", "not-helped"),
        ("Good catch, the name was wrong and I fixed it. Sadly the event hasn't changed.", "not-helped"),
        ("went from 1Gi to 6Gi. It just takes longer to crash.", "not-helped"),
        ("Moving to the latest chart took care of it.", "solved"),
        ("ah makes sense. redeploying now, it takes a while", "acknowledged"),
        ("It worked yesterday.", "information"),
        ("Please don't close this.", "waiting"),
        ("All pods are Ready after raising the limit.", "solved"),
        ("That did not help at first, as I had edited the wrong file. Solved, thanks.", "solved"),
        ("It failed, but it works now.", "solved"),
        ("It worked, but now it fails again.", "recurred"),
        ("That fixed it, but now I get this:" + FAILING_OUTPUT, "progress"),
        ("We have no proxy.", "denied"),
        ("I have no access to that node.", "cannot-run"),
        ("Sorry, that was the wrong log.", "retracted"),
        ("Thanks, I will try it tomorrow.", "acknowledged"),
        ("已经解决，多谢", "solved"),
        ("改了，还是没解决", "not-helped"),
        (FAILING_OUTPUT, "information"),
        ("", "unsure"),
    ],
)
def test_status(body, status):
    assert read(body).status == status


@pytest.mark.parametrize(
    ("bias", "status"),
    [
        ({"not-helped": 1.0, "denied": 0.9, "recurred": 0.8, "information": 1.1}, "not-helped"),
        ({"not-helped": 0.9, "denied": 1.0, "recurred": 0.8, "information": 1.1}, "denied"),
        ({"not-helped": 1.0, "denied": -9, "recurred": -9, "information": 1.0, "waiting": 1.0}, "unsure"),
        ({"not-helped": 0.0, "denied": -9, "recurred": -9, "solved": 1.0}, "unsure"),
    ],
)
def test_only_doubt_about_how_it_is_still_broken_is_settled(bias, status):
    bias = {"progress": -9, **bias}
    model = {**load_model(MODEL), "status": Classifier(list(bias), list(bias.values()), {})}
    assert classify(wording_of(lines_of("Well.")), model).status == status


@pytest.mark.parametrize(
    ("body", "questions"),
    [
        ("Is that safe? And on which node do I run it?", {"safety", "location"}),
        ("will i lose my data", {"safety"}),
        ("Where is the member1-kubeconfig?", {"kubeconfig"}),
        ("请问用什么命令查看", {"how"}),
        ("No change. What should I try now?", {"next"}),
        ("Thanks! Purple elephants?", {"other"}),
        ("I ran it on the worker.", set()),
    ],
)
def test_questions(body, questions):
    follow_up = read(body)
    assert follow_up.questions == questions
    assert follow_up.status != "acknowledged"


@pytest.mark.parametrize(
    ("body", "production"),
    [("It is our production cluster.", True), ("这是线上集群", True), ("It is not production, only a test.", False)],
)
def test_production(body, production):
    assert read(body).production is production


@pytest.mark.parametrize(
    ("body", "result"),
    [("That prints nothing.", "empty"), ("The nodes are all Ready.", "healthy"), ("The node is NotReady.", None)],
)
def test_a_result_told_in_words(body, result):
    assert read(body).reports == result


@pytest.mark.parametrize(
    ("body", "helping"),
    [
        ("cc @x PTAL", False),
        ("/assign @x", False),
        ("> Which version is affected?\n\ncc @x", False),
        ("Thanks for the report, moving it to the backlog.", False),
        ("cc @x. Which version do you run?", True),
        ("```\n$ kubectl get pods\n```", True),
        ("请贴一下日志", True),
    ],
)
def test_helping(body, helping):
    assert is_helping(body) is helping


@pytest.mark.parametrize(
    ("ending", "solved"),
    [
        ("EDIT: solved, the path was wrong.", True),
        ("In the end I mounted the file, and it works.", True),
        ("EDIT: still not solved.", False),
        ("It worked last month.", False),
        ("### What you expected to happen\nIt works now, and the problem is solved.", False),
    ],
)
def test_an_opening_post(ending, solved):
    assert opening_is_solved(lines_of(f"The agent crashes.{FAILING_OUTPUT}\n{ending}")) is solved


def test_the_end_of_a_long_message_is_read():
    assert read("We looked at one more node. " * 5000 + "\nIs it safe to reset it?").questions >= {"safety"}


def test_held_out_messages_are_mostly_right_and_rarely_hidden():
    readings = [(example.label, read(example.text).status) for example in read_examples("held_out")]
    assert sum(label == status for label, status in readings) >= 0.75 * len(readings)
    assert sum(status in HIDES_THE_THREAD and label not in HIDES_THE_THREAD for label, status in readings) <= 2


def test_no_held_out_message_is_trained_on():
    trained = {example.text for example in read_examples(*REPORTERS)}
    assert not trained & {example.text for example in read_examples("held_out")}


def test_any_text_is_read_and_failing_output_never_hides_a_thread():
    chance = random.Random(1)
    pieces = [example.text for example in read_examples(*REPORTERS)] + list("`?？\n\0@#'🎉\u202e")
    for _ in range(150):
        body = " ".join(piece[chance.randrange(len(piece)) :] for piece in chance.sample(pieces, chance.randint(1, 5)))
        follow_up = read(body)
        assert follow_up.status in get_args(Status)
        assert follow_up.questions <= set(QUESTIONS)
        assert read(body.replace("\n", "\r\n")) == follow_up
        assert read(body.replace("`", "") + FAILING_OUTPUT).status not in HIDES_THE_THREAD


def test_a_classifier_adds_the_weights_of_the_features_that_it_knows():
    classifier = Classifier(["no", "yes"], [0.0, -1.0], {"works": "0 150"}, temperature=2.0)
    assert classifier.probabilities({"works": 2.0, "unknown": 9.0})["yes"] == pytest.approx(0.731, abs=0.001)


@pytest.mark.heavy
def test_training_reproduces_the_committed_model():
    from scripts.train_follow_up import train

    trained, committed = train(), load_model(MODEL)
    wordings = [wording_of(lines_of(example.text)) for example in read_examples("held_out", "maintainers", "openings")]
    assert sum(classify(each, trained) != classify(each, committed) for each in wordings) <= 0.01 * len(wordings)
    for name in ("helping", "opening"):
        for features in (each.features() for each in wordings):
            expected = committed[name].probabilities(features)
            assert trained[name].probabilities(features) == pytest.approx(expected, abs=0.05)
