"""Search, filters, Insights and Learn, as a maintainer reads them."""

import codecs
import re
from datetime import timedelta
from html import unescape

import pytest

from bot.authoring import learning
from bot.authoring.draft import PatternDraft
from knowledge.loader import load_knowledge
from tests.standins.github.world import MAINTAINER, REPO, now
from tests.standins.queue_server import API_TOKEN, WITH_GITHUB, words_on
from tests.standins.reports import OWN_PACK, OWN_PROBLEM, STALE_CRDS, SYMPTOMS

ADVICE = (
    "[preflight] If you know what you are doing, you can make a check non-fatal with `--ignore-preflight-errors=...`"
)
CHINESE = "成员集群删不掉"


def test_search_finds_what_a_person_remembers(github, bot, maintainer):
    first = github.open_issue(*SYMPTOMS)
    github.comment(first, "```\nkarmada-apiserver-6dd844fdfd-stzzg   0/1   CrashLoopBackOff   5   4m\n```")
    github.comment(first, "That is all I have.")
    github.open_issue(CHINESE, "执行 unjoin 之后一直卡住，报错")
    github.open_issue("Another", "It crashes with 2 replicas.")
    bot.settle()
    found = {
        "karmada-apiserver-6dd844fdfd-stzzg": [SYMPTOMS[0]],
        "crashloopbackoff": [SYMPTOMS[0]],
        "删": [CHINESE],
        "卡住": [CHINESE],
        "2": [CHINESE, "Another"],
        "%232": [CHINESE, "Another"],
        f"{REPO.upper()}%232": [CHINESE],
        "widgets%232": [CHINESE],
        f"https://github.com/{REPO}/issues/2%23issuecomment-7": [CHINESE],
        "https://github.com/other/things/issues/2": [],
    }
    assert {typed: maintainer.titles(f"q={typed}") for typed in found} == found
    script, pages = {"Authorization": f"Bearer {API_TOKEN}"}, [{"next": None}]
    for _ in range(2):
        pages.append(
            maintainer.get("/api/queue", params={"q": 2, "limit": 1, "after": pages[-1]["next"]}, headers=script).json()
        )
    assert [page["items"][0]["title"] for page in pages[1:]] == found["2"] and not pages[-1]["next"]


def test_a_version_is_found_however_it_is_written(github, bot, maintainer):
    github.open_issue(*STALE_CRDS)
    bot.settle()
    written = {"v1.10": 1, "1.10": 1, "v1.10.3": 1, "Karmada 1.10": 1, "v1.1": 0, "kubernetes v1.10": 0}
    assert {text: len(maintainer.titles(f"version={text}")) for text in written} == written


@pytest.mark.parametrize("address", ["/?state=all&q=x509%20%E5%88%A0", "/thread?id=1", "/insights?weeks=4"])
def test_a_shared_address_survives_signing_in(github, bot, open_queue, address):
    github.open_issue(*STALE_CRDS)
    bot.settle()
    visitor = open_queue(**WITH_GITHUB)
    assert "Sign in with GitHub" in visitor.get(address).text
    assert visitor.sign_in_as(github, MAINTAINER).url == visitor.site + address
    visitor.cookies.set("kubetriage_return", "//elsewhere.invalid/")
    github.browser_login = MAINTAINER
    step = visitor.get("/sign-in?github", allow_redirects=False)
    while "signed-in" not in step.url.partition("?")[0]:
        step = visitor.get(step.headers["Location"], allow_redirects=False)
    assert step.headers["Location"] == "./"


def test_a_newcomer_is_shown_the_paste_page_first(open_queue):
    page = open_queue().get("/").text
    assert page.index('class="button primary" href="diagnose"') < page.index("sign in to the triage queue")


def test_a_snoozed_row_says_when_it_wakes(github, bot, maintainer):
    issue = github.open_issue(*STALE_CRDS)
    bot.settle()
    maintainer.act(1, "snooze", days=30)
    assert f"Wakes {bot.followed(issue).place.snoozed_until:%a %d %b, %H:%M}" in words_on(
        maintainer.get("/?state=snoozed")
    )


def test_titles_stay_whole_in_a_spreadsheet_and_in_a_pipe(github, bot, maintainer, kubetriage):
    title = f"{CHINESE}, and the title goes on " + "and on " * 20 + "to its end"
    github.open_issue(title, STALE_CRDS[1])
    bot.settle()
    assert maintainer.get("/queue.csv").content.startswith(codecs.BOM_UTF8)
    assert kubetriage("queue", "--state", "all").stdout.splitlines()[1].endswith(title)
    maintainer.cookies.clear()
    assert maintainer.get("/queue.csv", headers={"Authorization": f"Bearer {API_TOKEN}"}).text.startswith('"id"')


def test_insights_lead_with_whether_the_bot_is_right_and_the_top_causes(github, bot, maintainer):
    issues = [github.open_issue(*STALE_CRDS, at=now() - timedelta(days=days)) for days in (0, 0, 0, 0, 60)]
    bot.settle()
    threads = [bot.followed(issue) for issue in issues]
    assert "Not known yet" in maintainer.get("/insights").text
    for thread, mark in zip(threads, ["right", "right", "wrong", None, "right"], strict=True):
        if mark:
            maintainer.act(thread.id, mark)
    bot.settle()
    page = maintainer.get("/insights?weeks=4")
    words, title = words_on(page), threads[0].reading.verdict["findings"][0]["title"].replace("`", "")
    assert re.findall(r"<h2>([^<]+)", page.text)[0] == "Is the bot right?"
    assert "67% It was right in 2 of the 3 diagnoses" in words and "75%" in maintainer.get("/insights").text
    assert words.index(f"{title}3") < words.index("Causes by week") and "the top of the chart is" in words
    link = re.search(r'href="\./\?([^"]*pattern=[^"]*)"', page.text)[1]
    assert len(maintainer.titles(unescape(link))) == 3


def test_insights_say_what_is_true_and_add_up(github, bot, maintainer):
    github.open_issue(*OWN_PROBLEM)
    bot.settle()
    words = words_on(maintainer.get("/insights"))
    assert "No thread of this period has a diagnosis" in words and "in this period" not in words
    for version in ["v0.0.0-master", *(f"v1.{minor}.0" for minor in range(10, 21))]:
        github.open_issue(STALE_CRDS[0], STALE_CRDS[1].replace("v1.10.0", version))
    bot.settle()
    page = maintainer.get("/insights").text
    chart = page.partition("Causes by version")[2].partition("</section>")[0]
    assert f"Diagnosed: {sum(map(int, re.findall(r'</svg>..?.?<span>([0-9]+)<', chart, re.DOTALL)))}<" in page
    assert "all others" in chart and "v0.0" not in page


@pytest.mark.parametrize(
    ("line", "is_failure"),
    [
        (ADVICE, False),
        ("To see the stack trace of this error execute with --v=5 or higher", False),
        ("error execution phase preflight: [preflight] Some fatal errors occurred:", False),
        ("Unfortunately, an error has occurred:", False),
        ("make: *** [create-local-clusters] Error 1", False),
        ("cluster may be unhealthy: failed to list members", True),
        ("error: You must be logged in to the server (Unauthorized)", True),
        ("[ERROR Swap]: running with swap on is not supported. Please disable swap", True),
        ("E0101 00:00:00.0 1 main.go:1] widget left is jammed", True),
    ],
)  # fmt: skip
def test_boilerplate_is_told_from_errors(line, is_failure):
    assert learning.reports_a_failure(line) == is_failure


def test_learn_lists_errors_only(github, bot, maintainer):
    github.open_issue(OWN_PROBLEM[0], f"{OWN_PROBLEM[1]}\n{ADVICE}")
    bot.settle()
    page = maintainer.get("/learn").text
    assert "is jammed" in page and "If you know" not in page


def test_a_long_example_gets_a_message_beside_its_field_and_costs_nothing(maintainer):
    example = "E0101 00:00:00.0 1 main.go:1] widget left is jammed, and it stays so\n" * 70
    form = {
        "csrf": maintainer.csrf,
        "name": "jam",
        "expression": "jammed",
        "cause": "My careful cause.",
        "example": example,
    }
    page = maintainer.post("/pattern", data=form).text
    assert "My careful cause." in page and example.strip() in page
    assert re.search(r'id="example-error"[^>]*>This is longer than', page)


def test_a_pattern_that_is_too_wide_is_shown_the_line_that_it_would_take():
    knowledge = load_knowledge(
        texts={
            "own": OWN_PACK.replace("widget \\S+ is jammed", "jammed").replace(
                "    match:", "    confidence: likely\n    match:"
            )
        }
    )
    knowledge = knowledge.without(set(knowledge.patterns) - {"widget-jammed"})
    texts = dict.fromkeys(("title", "cause", "fix", "miss"), "Words.") | {"reference": "https://example.com/"}
    *_, fault = learning.faults_of(PatternDraft("any-jam", r"\w+ is jammed", "the door is jammed", **texts), knowledge)
    assert (
        "Narrow the expression" in fault and "A widget is jammed" in fault and fault.endswith("\nwidget left is jammed")
    )
