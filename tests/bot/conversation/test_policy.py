from dataclasses import replace

import pytest

from bot.conversation.policy import Policy, decide, quieter
from bot.reply.marker import Marker, Said
from bot.thread import Message, Thread
from bot.verdict import Finding, Request, Verdict


def diagnosis(pattern="etcd-down", confidence=0.95):
    return Verdict("t", "diagnose", "cause-found", findings=(Finding(pattern, "Title", "etcd", confidence, "Cause"),))


def question(request="logs"):
    return Verdict("t", "ask", "needs-evidence", requests=(Request(request, "Text", "Why"),))


def said(verdict):
    return Said(Marker.of(verdict))


def thread(*later):
    return Thread("Title", (Message("reporter", "It fails"), *(Message(role, body) for role, body in later)))


NEW = thread()
HELPED = thread(("maintainer", "Which version?"), ("reporter", "1.10"))
UNANSWERED = thread(("self", "Logs, please"), ("bot", "Welcome!"))
SILENT = Verdict("t", "silent", "not-support")
VULNERABILITY = Verdict("t", "silent", "vulnerability")
ASKED = [said(question())]
CAPPED = [said(question(name)) for name in "abc"]
DRAFT, SHADOW = Policy("draft"), Policy("shadow")


@pytest.mark.parametrize(
    ("arguments", "options", "action", "reason"),
    [
        ((question(), NEW), {}, "post", "news"),
        ((SILENT, NEW), {}, "none", "silent"),
        ((question(), NEW, ASKED), {}, "edit", "same-news"),
        ((diagnosis(), UNANSWERED, ASKED), {}, "post", "news"),
        ((question("version"), UNANSWERED, ASKED), {}, "edit", "no-new-turn"),
        ((question("version"), thread(("self", "Logs?"), ("reporter", "Here")), ASKED), {}, "post", "news"),
        ((diagnosis(), NEW), {"changed": False}, "none", "no-new-activity"),
        ((diagnosis(), replace(NEW, state="closed")), {}, "none", "closed"),
        ((diagnosis(), HELPED), {}, "none", "maintainer-present"),
        ((diagnosis(), thread(("maintainer", "/kind bug"))), {}, "post", "news"),
        ((diagnosis(), thread(("maintainer", "Hm."), ("maintainer", "/kubetriage"))), {}, "post", "news"),
        ((diagnosis(), NEW), {"invited": False}, "none", "uninvited"),
        ((diagnosis(), NEW), {"invited": False, "summoned_by": "other"}, "post", "summoned"),
        ((diagnosis(), HELPED), {"summoned_by": "other"}, "post", "summoned"),
        ((question(), NEW, ASKED), {"summoned_by": "reporter"}, "refer", "same-news"),
        ((diagnosis(), NEW, CAPPED), {}, "post", "news"),
        ((diagnosis(), NEW, CAPPED * 3), {}, "none", "reply-cap"),
        ((question("d"), thread(("reporter", "Here")), CAPPED), {}, "none", "reply-cap"),
        ((question("d"), thread(("reporter", "Here")), CAPPED), {"progress": True}, "post", "news"),
        ((question("d"), NEW, [*CAPPED, said(diagnosis())]), {}, "post", "news"),
        ((diagnosis(), NEW, (), Policy(max_replies=0)), {}, "none", "reply-cap"),
        ((diagnosis(), thread(("maintainer", "cc @someone"))), {}, "post", "news"),
        ((question("c"), NEW, CAPPED), {}, "edit", "same-news"),
        ((question("c"), NEW, CAPPED), {"summoned_by": "other"}, "none", "reply-cap"),
        ((diagnosis(), NEW, CAPPED), {"summoned_by": "maintainer"}, "post", "summoned"),
        ((diagnosis(), NEW), {"muted": True, "summoned_by": "reporter"}, "none", "muted"),
        ((diagnosis(), NEW), {"muted": True, "summoned_by": "maintainer"}, "post", "summoned"),
        ((diagnosis(confidence=0.3), NEW), {}, "draft", "below-floor"),
        ((diagnosis(), NEW, (), DRAFT), {"summoned_by": "reporter"}, "draft", "draft-mode"),
        ((diagnosis(), NEW, (), DRAFT), {"changed": False}, "draft", "draft-mode"),
        ((diagnosis(), NEW, (), DRAFT), {"summoned_by": "maintainer"}, "post", "summoned"),
        ((question(), NEW, ASKED, DRAFT), {}, "none", "same-news"),
        ((diagnosis(), NEW, (), SHADOW), {"summoned_by": "maintainer"}, "record", "shadow-mode"),
        ((VULNERABILITY, NEW, CAPPED), {}, "post", "news"),
        ((VULNERABILITY, NEW, [said(VULNERABILITY)]), {}, "edit", "same-news"),
        ((VULNERABILITY, NEW, [*CAPPED, said(VULNERABILITY)]), {"summoned_by": "other"}, "none", "reply-cap"),
    ],
)
def test_decision(arguments, options, action, reason):
    decision = decide(*arguments, **options)
    assert (decision.action, decision.reason) == (action, reason)
    assert decision.explanation.endswith(".")


def test_a_finding_that_returns_revives_its_own_reply():
    first = replace(said(diagnosis("a")), id="1")
    assert decide(diagnosis("a"), NEW, [first, said(diagnosis("b"))]).earlier == first


def test_the_quieter_mode_wins():
    assert [quieter("auto", "draft"), quieter("shadow", "auto")] == ["draft", "shadow"]
