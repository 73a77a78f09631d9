from random import Random

import pytest

from bot.evidence.lines import Line
from bot.evidence.stance import Stance
from bot.thread import Message, Thread
from bot.triage import triage
from knowledge.loader import load_knowledge

WORDS = "Namespaces turn up on member clusters where they do not belong"
OWN_PACK = """
patterns:
  - id: shop-till-frozen
    title: The till is frozen
    category: config
    match: [{says: till freezes}, 'ledger is locked']
    cause: The ledger is locked.
    fix: [{text: Unlock it.}]
"""


def verdict_on(body, repo="kubernetes/kubernetes", knowledge=None):
    thread = Thread("", (Message("reporter", body),), repo=repo)
    return triage(thread, knowledge or load_knowledge(), summoned=True)


def named(verdict):
    return [finding.id for finding in verdict.findings]


@pytest.mark.parametrize(
    "text",
    [
        "I checked and the pod is not OOMKilled.",
        "The pod restarts, but it isn't `OOMKilled`.",
        "There is no more OOMKilled, and the pod restarts anyway.",
        "I can't find any sign of OOMKilled in the events.",
        "It was neither evicted nor OOMKilled.",
        "It was not Evicted or OOMKilled.",
        "The restarts are not caused by OOMKilled.",
        "OOMKilled is not the reason.",
        "OOMKilled does not appear anywhere.",
        "If it says OOMKilled, I will raise the limit.",
        "I do not know whether the container was OOMKilled.",
        "Could it be OOMKilled?",
        "The pod restarts. Is it OOMKilled?",
        "The troubleshooting guide says that you may see OOMKilled.",
        "According to the FAQ, OOMKilled means too little memory.",
        "The docs show this:\n```\nLast State: Terminated\nReason: OOMKilled\n```\nMine just restarts.",
        "Pod 一直重启，但没有出现 OOMKilled",
        "不是 OOMKilled",
        "会不会是 OOMKilled？",
        "文档里说可能会有 OOMKilled",
    ],
)
def test_a_denied_supposed_or_cited_error_is_no_evidence(text):
    assert "container-oom-killed" not in named(verdict_on(text))


@pytest.mark.parametrize(
    "text",
    [
        "The pod is OOMKilled.",
        "The pod does not start and is OOMKilled.",
        "The pod is not ready: OOMKilled",
        "No, it is OOMKilled.",
        "I don't understand why it is OOMKilled.",
        "I cannot get rid of OOMKilled.",
        "I have never seen OOMKilled before.",
        "It should not be OOMKilled with that limit.",
        "It never runs for an hour without getting OOMKilled.",
        "At first it was not OOMKilled, but now it is OOMKilled.",
        "If I raise the load it gets OOMKilled.",
        "Is this OOMKilled status normal?",
        "I followed the guide and it says OOMKilled.",
        "The guide mentions OOMKilled, and I get the same.",
        "I did what the guide says:\n```\nLast State: Terminated\nReason: OOMKilled\n```",
        "Pod 起不来 OOMKilled",
        "按照文档部署后显示 OOMKilled",
    ],
)
def test_an_error_that_the_reporter_has_is_evidence_inside_a_sentence(text):
    verdict = verdict_on(text)
    assert (verdict.outcome, named(verdict)[0]) == ("diagnose", "container-oom-killed")


def test_a_negation_inside_a_quotation_is_the_programs():
    knowledge = load_knowledge(texts={"shop.yaml": OWN_PACK})
    assert named(verdict_on("It prints `not a ledger is locked` all day.", knowledge=knowledge)) == ["shop-till-frozen"]


def test_a_denied_call_is_no_evidence():
    call = '`Get "https://10.0.0.5:6443/version": dial tcp 10.0.0.5:6443: connect: no route to host`'
    assert "no-route-to-host" in named(verdict_on(f"I do get {call} from it."))
    assert "no-route-to-host" not in named(verdict_on(f"I do not get {call} from it."))


def test_words_alone_name_a_suspect_and_ask():
    verdict = verdict_on(WORDS, "karmada-io/karmada")
    assert (verdict.outcome, named(verdict)[0]) == ("ask", "karmada-namespace-goes-everywhere")
    assert verdict.findings[0].cause
    assert verdict.requests


def test_a_kinds_name_does_not_bear_words_out():
    assert verdict_on(f"{WORDS}\n```\nkind: Namespace\n```", "karmada-io/karmada").outcome == "ask"


def test_words_and_a_general_line_yield_to_an_error_with_a_known_cause():
    report = (
        "The IP changes after a restart.\n```\nThe connection to the server laptop:6443 was refused - did you specify"
        " the right host or port?\n{}```"
    )
    assert named(verdict_on(report.format("")))[0] == "kubeadm-control-plane-ip-changed"
    swap = 'E0101 10:00:00.000000 1 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported"\n'  # noqa: E501
    verdict = verdict_on(report.format(swap))
    assert "swap" in named(verdict)[0]
    assert "kubeadm-control-plane-ip-changed" not in named(verdict)


def test_a_line_with_many_causes_is_a_suspect_beside_a_failure_that_it_does_not_explain():
    missing = "Error: open /etc/shop/config.yaml: no such file or directory\n"
    unready = "kubelet.service: Main process exited, code=exited, status=1/FAILURE\n"
    assert verdict_on(f"```\n{missing}```").outcome == "diagnose"
    verdict = verdict_on(f"```\n{missing}{unready}```")
    assert verdict.outcome == "ask"
    assert "file-not-there" in named(verdict)


def test_an_operators_pattern_diagnoses_from_words_but_not_from_a_denial():
    knowledge = load_knowledge(texts={"shop.yaml": OWN_PACK})
    assert verdict_on("My till freezes.", knowledge=knowledge).outcome == "diagnose"
    assert verdict_on("I do not see ledger is locked.", knowledge=knowledge).outcome == "ask"


def test_another_sentence_never_changes_what_is_vouched_for():
    words = "not no if could it be the guide says I see before but is 没有 如果 文档 , : ( - 🙂 x.y".split()  # noqa: SIM905
    random = Random(7)
    for _ in range(300):
        noise = " ".join(random.choices(words, k=random.randrange(12)))
        for sentence, vouched in (("It is OOMKilled", True), ("It is not OOMKilled", False)):
            text = f"{noise}. {sentence}. {noise}"
            start = text.index("OOMKilled")
            assert Stance([Line(text, text, 0, 1, True)]).vouches(0, start, start + 9) == vouched, text
