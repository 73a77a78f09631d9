"""The bot's conduct, which is the same on every platform."""

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.standins.reports import FEATURE, JOURNAL, SYMPTOMS, VULNERABILITY

INOTIFY = (
    "The API server crashes at start",
    'It exits at once:\n```\nE0101 10:00:00.000000 1 run.go:74] "command failed" '
    'err="failed to new ca-cert watcher: too many open files"\n```',
)
SWAP = (
    "Now it says:\n```\nError: failed to run Kubelet: Running with swap on is not supported, please disable swap!\n```"
)
JOIN = "kubeadm join 10.0.0.1:6443 --token abcdef.0123456789abcdef"
NO_LUCK = "That did not help."


def handed_over(talk):
    talk.open(*INOTIFY)
    for _ in range(4):
        talk.say(NO_LUCK)
    assert talk.replies[-1] == "handover"


def test_it_asks_diagnoses_and_takes_thanks_in_silence(talk):
    talk.open(*SYMPTOMS)
    assert (talk.replies, talk.state) == (["ask"], "waiting-for-reporter")
    talk.say(JOURNAL)
    assert (talk.replies, talk.state) == (["outdated ask", "diagnose"], "diagnosed")
    talk.say("Thanks, I will try that tomorrow.")
    assert (len(talk.replies), talk.state) == (2, "diagnosed")
    talk.say("That fixed it, thanks!")
    talk.look_again()
    assert (len(talk.replies), talk.state, talk.marks) == (2, "resolved", {"fixed"})


def test_failed_advice_ends_in_one_hand_over_that_a_summons_does_not_undo(talk):
    handed_over(talk)
    assert "maintainer" in talk.texts[-1] and "too many open files" in talk.texts[-1] and "inotify" in talk.texts[-1]
    talk.command()
    assert talk.replies[-2:] == ["handover", "unchanged"] and "maintainer" in talk.texts[-1]
    assert (talk.state, talk.marks) == ("needs-maintainer", {"unhelpful"})


def test_new_evidence_takes_a_thread_back_from_a_hand_over(talk):
    handed_over(talk)
    talk.say(SWAP)
    assert (talk.replies[-2:], talk.state) == (["outdated handover", "diagnose"], "diagnosed")


def test_an_answer_leaves_the_diagnosis_standing(talk):
    talk.open(*INOTIFY)
    talk.say("Which machine do I run that on?")
    assert (talk.replies, talk.state) == (["diagnose", "answer"], "diagnosed")


def test_a_message_that_it_cannot_place_stays_on_the_maintainers_list(talk):
    talk.open(*INOTIFY)
    talk.say("It worked yesterday.")
    assert (talk.replies, talk.state) == (["diagnose"], "needs-maintainer")


def test_it_steps_back_for_a_maintainer_who_helps_until_they_summon_it(talk):
    talk.open(*SYMPTOMS)
    talk.say("Which key did you put in the file?", "maintainer")
    talk.say(JOURNAL)
    assert (talk.replies, talk.state) == (["ask"], "needs-maintainer")
    talk.command(role="maintainer")
    assert talk.replies == ["outdated ask", "diagnose"]


def test_a_bare_cc_is_no_help(talk):
    talk.open(*SYMPTOMS)
    talk.say("cc @someone", "maintainer")
    talk.say(JOURNAL)
    assert (talk.replies, talk.state) == (["outdated ask", "diagnose"], "diagnosed")


def test_only_the_reporter_or_a_maintainer_can_mute_it(talk):
    talk.open(*SYMPTOMS)
    talk.command("mute")
    talk.say(JOURNAL)
    talk.command("unmute", "other")
    assert talk.replies == ["ask"]
    talk.command("unmute")
    assert talk.replies == ["outdated ask", "diagnose"]


def test_wrong_withdraws_the_reply_and_counts_against_its_pattern(talk):
    talk.open(*INOTIFY)
    talk.command("wrong", "maintainer")
    assert (talk.replies, talk.marks, talk.state) == (["wrong diagnose"], {"wrong"}, "needs-maintainer")


def test_a_feature_request_gets_no_reply_but_a_secret_in_it_gets_one_warning(talk):
    talk.open(FEATURE[0], f"{FEATURE[1]}\nI joined with `{JOIN}`.")
    talk.say("Any thoughts?")
    assert talk.replies == [] and len(talk.warnings) == 1 and "0123456789abcdef" not in talk.warnings[0]


def test_a_vulnerability_is_pointed_to_the_security_policy(talk):
    talk.open(*VULNERABILITY)
    assert (talk.replies, talk.state) == (["security"], "needs-maintainer")


def test_a_draft_is_posted_once_it_is_approved(start):
    talk = start("draft")
    talk.open(*INOTIFY)
    assert (talk.replies, talk.state) == ([], "draft")
    talk.approve()
    talk.look_again()
    assert (talk.replies, talk.state) == (["diagnose"], "diagnosed")


def test_in_shadow_mode_nothing_is_written(start):
    talk = start("shadow")
    talk.open(INOTIFY[0], f"{INOTIFY[1]}\n{JOIN}")
    talk.command(role="maintainer")
    assert (talk.kinds, talk.warnings, talk.state) == ([], [], "needs-maintainer")


def test_a_hand_over_that_is_due_again_stands_again(talk):
    talk.open(*SYMPTOMS)
    for text in (NO_LUCK, NO_LUCK, INOTIFY[1], NO_LUCK, NO_LUCK):
        talk.say(text)
    talk.look_again()
    assert [each for each in talk.replies if each.endswith("handover")] == ["handover"]
    assert talk.state == "needs-maintainer"


WANTS_AN_ANSWER = [
    NO_LUCK,
    JOURNAL,
    SWAP,
    INOTIFY[1],
    "I already did that.",
    "Is it safe to run that?",
    "Why does it need so many watches?",
    "It worked yesterday.",
    "I have no access to that machine.",
    "还是不行，报错一样",
    "```\n$ kubectl get pods\nNo resources found in default namespace.\n```",
    "```\n$ sudo journalctl -u kube-apiserver\nsudo: journalctl: command not found\n```",
    "```\nE0101 10:00:00.000000 1 main.go:9] the left widget failed to turn\n```",
]
TURNS = [*((text, "reporter") for text in WANTS_AN_ANSWER), ("Thanks!", "reporter"), ("/kubetriage", "other")]
TURNS += [("cc @someone", "maintainer"), ("Same here.", "other")]


@settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture], phases=[Phase.generate])
@given(st.sampled_from([INOTIFY, SYMPTOMS]), st.lists(st.sampled_from(TURNS), min_size=5, max_size=8))
def test_no_turns_make_it_repeat_itself_hand_over_twice_or_lose_a_message(talk, opening, turns):
    talk.open(*opening)
    posted, is_unanswered = list(talk.texts), False
    for text, role in turns:
        talk.say(text, role)
        new = list(zip(talk.kinds, talk.texts, strict=True))[len(posted) :]
        assert len(new) <= 1 and not any(kind != "unchanged" and words in posted for kind, words in new)
        posted += [words for _, words in new]
        is_unanswered = (is_unanswered or text in WANTS_AN_ANSWER) and all(kind == "unchanged" for kind, _ in new)
        assert talk.state == "needs-maintainer" or not is_unanswered
    assert sum(kind.endswith("handover") for kind in talk.kinds) <= 1
