import asyncio
import gzip
import html
import io
import json
import re
import threading
import time

import pytest
from aiohttp import FormData, web
from aiohttp.test_utils import TestClient, TestServer

from bot import triage
from bot.interruption import checkpoint
from bot.jobs.runner import Backpressure
from handlers.middleware import middlewares
from handlers.settings import Limits
from handlers.web import paste, pool, submissions
from handlers.web.refusal import RefusalError

LOG = (
    'E0612 08:01:02.000000 1 kind.go:63] "if kind is a CRD, it should be installed before calling Start" '
    'err="no matches for kind \\"WorkloadRebalancer\\" in version \\"apps.karmada.io/v1alpha1\\""'
)
SYMPTOM = "NAME READY STATUS RESTARTS AGE\nkarmada-controller-manager-5d8f7c9b6d-x7k2p 0/1 CrashLoopBackOff 5 4m"
SECRET = "q1w2e3" + "." + "r4t5y6u7i8o9p0as"
AUTHORIZED = {"Authorization": "Bearer open-sesame"}


def form(*texts, **files):
    data = FormData(default_to_multipart=True)
    for text in texts:
        data.add_field("text", text)
    for name, content in files.items():
        data.add_field("file", io.BytesIO(content), filename=name)
    return data


async def submit(client, data, **options):
    response = await client.post("/diagnose", data=data, **options)
    return response.status, await response.text()


async def call(client, headers=AUTHORIZED, **options):
    response = await client.post("/api/diagnose", headers=headers, **options)
    return response.status, await response.json()


def text_boxes(page):
    return [html.unescape(text) for text in re.findall(r"<textarea[^>]*>\n(.*?)</textarea>", page, re.DOTALL)]


@pytest.mark.parametrize("api_token", [None, "set"])
async def test_the_page_needs_no_credentials_and_no_other_host(client):
    response = await client.get("/diagnose")
    policy = response.headers["Content-Security-Policy"]
    assert (response.status, response.headers["Cache-Control"]) == (200, "no-store")
    assert policy.startswith("default-src 'none'") and "unsafe" not in policy
    addresses = set(re.findall(r'(?:href|src)="([^"]+)"', await response.text()))
    assert addresses == {"diagnose", "static/icon.svg", "static/style.css", "static/conveniences.js", "static/paste.js"}
    assert {(await client.get(f"/{address}")).status for address in addresses} == {200}


@pytest.mark.parametrize(
    ("data", "typed"),
    [(lambda: form(LOG), LOG), (lambda: {"text": LOG}, LOG), (lambda: form("", log=LOG.encode("utf-16")), "")],
    ids=["browser", "urlencoded", "file"],
)
async def test_a_log_is_diagnosed(client, data, typed):
    status, page = await submit(client, data())
    assert (status, text_boxes(page)) == (200, [typed, ""])
    assert "How to fix it" in page and "rotate" not in page


async def test_evidence_adds_up_over_rounds(client):
    _, page = await submit(client, form(SYMPTOM.replace("\n", "\r\n")))
    assert "More evidence needed" in page
    _, page = await submit(client, form(text_boxes(page)[0], LOG))
    assert "How to fix it" in page
    assert text_boxes(page) == [SYMPTOM, LOG, ""]


async def answered(client, *rounds):
    """The page after each round has been sent as a browser sends it."""
    earlier, carried = [], []
    for text in rounds:
        data = form(*earlier, text)
        for value in carried:
            data.add_field("carried", value)
        _, page = await submit(client, data)
        earlier, carried = text_boxes(page)[:-1], map(html.unescape, re.findall('name="carried" value="([^"]*)"', page))
    return page.partition("<form")[0]


async def test_a_round_is_a_message_so_a_later_error_leads(client):
    swap = "[ERROR Swap]: running with swap on is not supported. Please disable swap"
    expired = "Swap is off now.\nUnable to connect to the server: x509: certificate has expired or is not yet valid"
    page = await answered(client, swap, expired)
    assert "expired" in page and "swapoff" not in page


async def test_advice_that_failed_is_not_given_again_and_ends_in_a_summary_to_take_elsewhere(client):
    page = await answered(client, "failed to new ca-cert watcher: too many open files", *["That did not help."] * 3)
    assert "open an issue" in page and "too many open files" in page and "sysctl" not in page


async def test_a_chinese_paste_gets_its_headings_and_warnings_in_chinese(client):
    error = "[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists"
    page = await answered(client, f"节点加入集群失败，命令是 kubeadm join a:6443 --token {SECRET}\n{error}")
    assert all(words in page for words in ("敏感信息", "解决步骤", "注意：")) and "How to fix it" not in page


async def test_a_secret_is_never_repeated(client, caplog):
    caplog.set_level("DEBUG")
    text = f"kubeadm join a:6443 --token {SECRET}\n{LOG}"
    _, page = await submit(client, form(text))
    _, refused = await submit(client, form(text, "\0\1\2"))
    _, document = await call(client, json={"text": text})
    assert "Your text holds a secret: bootstrap token" in page
    assert SECRET not in page + refused + json.dumps(document) + caplog.text


async def test_pasted_markup_stays_text(client):
    text = f"{LOG} </textarea><blink>&amp;"
    _, page = await submit(client, form(text))
    assert "<blink" not in page
    assert text_boxes(page)[0] == text


async def test_an_archive_is_cited_and_read_again_in_the_next_round(client):
    log = "I0612 08:00:00.000000 1 main.go:1] fine\n" * 60_000 + f"{LOG} --token {SECRET}"
    _, page = await submit(client, form(**{"pod.log.gz": gzip.compress(log.encode(), compresslevel=0)}))
    assert "pod.log.gz, line 60001" in page and SECRET not in page
    again = form("The cluster runs on Ubuntu 22.04.")
    again.add_field("carried", html.unescape(re.search(r'name="carried" value="([^"]+)"', page)[1]))
    assert "pod.log.gz, line 60001" in (await submit(client, again))[1]


async def test_a_bad_file_does_not_cost_the_typed_text(client):
    status, page = await submit(client, form(LOG, shot=b"%PDF-"))
    assert (status, text_boxes(page)) == (200, [LOG, ""])
    assert "How to fix it" in page and "I skipped <code>shot</code>: a PDF document, not text" in page


@pytest.mark.parametrize(
    ("data", "status", "message"),
    [
        (lambda: form(" \r\n"), 400, "nothing to read"),
        (lambda: {"other": "a"}, 400, "nothing to read"),
        (lambda: form(*"a" * 51), 413, "more than 50"),
        (lambda: [("text", "a")] * 51, 413, "more than 50"),
        (lambda: form("a" * 1_000_001, "a" * 1_000_000), 413, "limit of 2 MB"),
        (lambda: form(log=b"a" * 25_000_001), 413, "limit of 25 MB"),
        (lambda: form(logs=b"PK\3\4 and no more"), 400, "logs: the archive is damaged"),
    ],
)
async def test_a_bad_form_gets_the_page_and_a_reason(client, data, status, message):
    got, page = await submit(client, data())
    assert got == status and 'name="text"' in page and message in page


@pytest.mark.parametrize(
    "files", [{f"{number}.log": b"a" for number in range(55)}, {"big": b"a" * 25_000_001}], ids=["many", "big"]
)
async def test_refused_files_cost_neither_the_text_nor_the_conversation(client, files):
    status, page = await submit(client, form(SYMPTOM, "My second round", **files))
    assert (status, text_boxes(page)) == (413, [SYMPTOM, "My second round"])


async def test_the_rate_limit_hands_a_browser_its_text_back(knowledge):
    app = web.Application(middlewares=middlewares(Limits(pastes_per_minute=1), lambda: 0, Backpressure()))
    paste.add_routes(app, knowledge=knowledge, api_token=None)
    async with TestClient(TestServer(app), headers={"Accept": "text/html"}) as client:
        await submit(client, form(""))
        status, page = await submit(client, form(SYMPTOM, "My second round", log=b"a"))
    assert (status, text_boxes(page)) == (429, [SYMPTOM, "My second round"]) and "try again in" in page


async def test_a_screenshot_that_cannot_be_read_gets_a_request_for_its_text(client, monkeypatch):
    monkeypatch.setattr("bot.attachments.ocr.find_spec", lambda _: None)
    for typed in ("", "It fails, see the picture"):
        _, page = await submit(client, form(typed, **{"shot.png": b"\x89PNG\r\n\x1a\n" + bytes(40)}))
        assert "paste the text that it shows" in page and "extra" not in page


async def test_a_small_file_is_cited_by_its_name_and_its_own_line(client):
    fine = "I0612 08:00:00.000000 1 main.go:1] fine\n"
    files = {"first.log": (fine * 20).encode(), "second.log": (fine * 40 + LOG).encode()}
    _, page = await submit(client, form("It fails.\nSee the logs.\nThanks.", **files))
    assert "second.log, line 41" in page


@pytest.mark.parametrize("parameter", ["", "; boundary=b"])
@pytest.mark.parametrize("body", [b"nonsense", b"--b\r\nno header\r\n\r\na", b"--b\r\nA: b\r\n\r\ncut off"])
async def test_a_damaged_form_is_refused(client, parameter, body):
    status, page = await submit(client, body, headers={"Content-Type": f"multipart/form-data{parameter}"})
    assert status == 400 and "Not diagnosed" in page


async def test_the_api_returns_the_verdict(client):
    status, document = await call(client, json={"text": LOG + " \ud83d"})
    assert (status, document["outcome"], document["findings"][0]["category"]) == (200, "diagnose", "crd")
    assert "WorkloadRebalancer" in document["reply"]


@pytest.mark.parametrize(
    ("api_token", "header", "message"),
    [
        ("right", "", "send the header"),
        ("right", "Basic right", "send the header"),
        ("right", "Bearer wrong", "is wrong"),
        ("right", "Bearer rïght", "is wrong"),
        (None, "Bearer None", "the API is off"),
        ("", "Bearer ", "the API is off"),
    ],
)
async def test_the_api_needs_its_token(client, header, message):
    response = await client.post("/api/diagnose", json={"text": LOG}, headers={"Authorization": header})
    assert (response.status, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert message in (await response.json())["error"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "empty"),
        (b'{"text":\n', "not valid JSON (line 2"),
        (b"[" * 5000, "not valid JSON"),
        (b'["a"]', '"text" is a string'),
        (b'{"text": 1}', '"text" is a string'),
        (b'{"text": " "}', "text: empty"),
        (gzip.compress(b"{}", mtime=0), "gzip archive"),
    ],
    ids=range(7),
)
async def test_the_api_names_what_is_wrong_with_a_body(client, body, message):
    status, document = await call(client, data=body)
    assert status == 400 and message in document["error"]


async def test_the_api_takes_only_post(client):
    response = await client.get("/api/diagnose")
    assert (response.status, response.headers["Allow"], await response.json()) == (405, "POST", {"error": "use POST"})


@pytest.mark.parametrize("options", [{}, {"chunked": True}, {"compress": "deflate"}], ids=str)
async def test_the_size_limit_holds_however_the_body_is_sent(client, options):
    body = json.dumps({"text": LOG}).encode().ljust(submissions.MAX_BYTES)
    assert (await call(client, data=io.BytesIO(body), **options))[0] == 200
    status, document = await call(client, data=io.BytesIO(body + b" "), **options)
    assert status == 413 and "limit of 2 MB" in document["error"]


async def test_the_size_limit_holds_for_a_form_of_unstated_length(client):
    body = b"--b\r\nA: b\r\n\r\n" + b"a" * submissions.MAX_BYTES + b"\r\n--b--\r\n"
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    assert (await submit(client, io.BytesIO(body), headers=headers, chunked=True))[0] == 413


async def test_triage_runs_off_the_event_loop(client, monkeypatch):
    threads, redact_thread = [], triage.redact_thread

    def recording(*arguments, **options):
        threads.append(threading.current_thread())
        return redact_thread(*arguments, **options)

    monkeypatch.setattr(triage, "redact_thread", recording)
    await submit(client, form(LOG))
    await call(client, json={"text": LOG})
    assert len(threads) == 2 and threading.current_thread() not in threads


async def test_a_full_pool_refuses_and_a_refusal_frees_its_place(client, monkeypatch):
    monkeypatch.setattr(pool, "MAX_PLACES", 1)
    assert [(await call(client, data=b"["))[0] for _ in range(2)] == [400, 400]
    monkeypatch.setattr(pool, "MAX_PLACES", 0)
    assert (await call(client, json={"text": LOG}))[0] == (await submit(client, form(LOG)))[0] == 503


def stall_on(word, monkeypatch):
    """Triage of a text with this word runs until it is stopped. Gives the events of its start and its end."""
    started, stopped, real = threading.Event(), threading.Event(), paste.triage

    def triage(thread, *more, **options):
        try:
            for _ in range(2000 * (word in thread.messages[0].body)):
                started.set()
                checkpoint()
                time.sleep(0.005)
        except RefusalError:
            stopped.set()
            raise
        return real(thread, *more, **options)

    monkeypatch.setattr(paste, "triage", triage)
    return started, stopped


async def test_a_paste_has_a_time_limit(client, monkeypatch):
    monkeypatch.setattr(pool, "MAX_SECONDS", 0)
    response = await client.post("/api/diagnose", json={"text": "Error: a"}, headers=AUTHORIZED)
    assert response.status == 413 and "took over 0 seconds" in await response.text()


async def test_large_pastes_hold_up_no_small_one_and_stop_when_their_sender_leaves(client, monkeypatch):
    started, stopped = stall_on("endless", monkeypatch)
    large = {"text": "endless " * pool.LARGE_BYTES}
    senders = [asyncio.ensure_future(client.post("/api/diagnose", json=large, headers=AUTHORIZED)) for _ in range(3)]
    assert await asyncio.to_thread(started.wait, 10)
    assert (await client.post("/api/diagnose", json={"text": "Error: a"}, headers=AUTHORIZED)).status == 200
    assert not any(sender.done() for sender in senders)
    for sender in senders:
        sender.cancel()
    assert await asyncio.to_thread(stopped.wait, 10)
