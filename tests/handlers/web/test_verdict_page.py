"""The page for verdicts that are built by hand, whatever the knowledge packs hold."""

import re
from dataclasses import replace

import pytest

from bot.reply.echo import inline_code
from bot.verdict import Finding, Quote, Request, Step, Verdict
from handlers.web.paste import paste_page

CAUSE = Finding(
    "etcd-down",
    "etcd is down",
    "etcd",
    0.95,
    "Nothing answers on `etcd:2379`.",
    fix=(Step("Clear its data.", "rm -r /data", warning="This loses every object."),),
    verify=Step("It is ready.", "kubectl get pods"),
    evidence=(Quote("connection refused", 0, 7),),
    references=("https://etcd.io/docs",),
)
SYMPTOM = Finding("crash-loop", "A pod restarts", "probe", 0.5, "It exits.", kind="symptom")
REQUEST = Request("logs", "Get its log.", "It names the error.", "kubectl logs -p a")
DIAGNOSIS = Verdict("paste", "diagnose", "cause-found", findings=(CAUSE, SYMPTOM))


def page(verdict, text=""):
    return paste_page(verdict=verdict, markdown=text, rounds=[text])


@pytest.mark.parametrize(
    ("verdict", "in_order"),
    [
        (
            DIAGNOSIS,
            "Cause found|etcd is down|<code>etcd:2379|line 7|connection refused|This loses|rm -r /data"
            '|kubectl get pods|Also seen: A pod restarts|etcd-down|href="https://etcd.io/docs"|Still failing',
        ),
        (
            replace(DIAGNOSIS, findings=(replace(CAUSE, confidence=0.7),), requests=(REQUEST,)),
            "Likely cause|etcd is down|To be sure|kubectl logs -p a",
        ),
        (
            Verdict("paste", "ask", "needs-evidence", findings=(SYMPTOM, CAUSE), requests=(REQUEST,)),
            "More evidence needed|A pod restarts|Get its log|It names the error|Possible cause: etcd|Paste the output",
        ),
        (Verdict("paste", "ask", "question-answered", answers=("It is **tested**.",)), "question|<strong>tested"),
        (Verdict("paste", "silent", "nothing-to-ask"), "No known cause|Still failing"),
        (replace(DIAGNOSIS, secrets=("password", "token")), "password, token|rotate|etcd is down"),
        (replace(DIAGNOSIS, findings=(replace(CAUSE, translation="连不上"),), language="zh"), 'lang="zh">连不上'),
    ],
    ids=["certain", "likely", "ask", "answer", "nothing", "secret", "Chinese"],
)
def test_each_kind_of_answer_reads_in_order(verdict, in_order):
    assert re.search(".*".join(map(re.escape, in_order.split("|"))), page(verdict), re.DOTALL)


def test_no_field_becomes_markup():
    text = "</textarea></pre><blink>![a](https://example.com/a.png) [b](javascript:c)"
    step = Step(text, text, text)
    finding = Finding(text, text, text, 1, text, "cause", (step,), step, (Quote(text, 0, 1, text),), ("javascript:c",))
    request = Request(text, text, text, text)
    verdict = replace(DIAGNOSIS, findings=(finding, finding), requests=(request,), answers=(text,), facts={text: text})
    html = page(verdict, text).partition("<main>")[2]
    assert "&lt;blink&gt;" in html
    assert not re.search(r'<blink|<img|href="javascript', html)


def test_a_reporters_value_in_a_code_span_is_no_link():
    cause = replace(CAUSE, cause=inline_code("` [a](https://example.com)"))
    assert "<code>` [a](https://example.com)</code>" in page(replace(DIAGNOSIS, findings=(cause,)))
