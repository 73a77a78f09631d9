import gzip
import io
from dataclasses import replace

import pytest

from bot.snapshot.bundle import pack, unpack
from bot.snapshot.model import Gap, Snapshot, Subject

SUBJECT = Subject("pod", "web", "shop", "Error", ("shop/web/logs.txt",))
SNAPSHOT = Snapshot(
    "2026-01-01T00:00:00+00:00",
    (SUBJECT,),
    (Gap("list nodes", "refused"),),
    {"pods": 1},
    ("--context", "kind-shop"),
    files={"shop/web/logs.txt": "关门了\n"},
)


def read_back(snapshot):
    return unpack(io.BytesIO(pack(snapshot)))


def test_it_reads_back_as_it_was_written():
    assert read_back(SNAPSHOT) == SNAPSHOT


def test_a_secret_that_was_put_in_by_hand_is_redacted_on_reading():
    edited = replace(SNAPSHOT, files={"shop/web/logs.txt": "password=Zq8vN2mKx7Lp4Rt9"})
    assert read_back(edited).files == {"shop/web/logs.txt": "password=<redacted>"}


@pytest.mark.parametrize(
    "content",
    [b"", b"text", gzip.compress(b"a log"), pack(SNAPSHOT)[:-30]],
    ids=["empty", "text", "a log", "cut short"],
)
def test_anything_else_is_no_bundle(content):
    assert unpack(io.BytesIO(content)) is None


@pytest.mark.parametrize(
    "change",
    [
        {"files": {}},
        {"subjects": (replace(SUBJECT, files=()),)},
        {"subjects": (SUBJECT,) * 2000},
        {"host_flags": ("--server", "https://example.com")},
        {"karmada_flags": ("--context", "a\nb")},
    ],
)
def test_an_unsound_index_is_not_followed(change):
    assert read_back(replace(SNAPSHOT, **change)) is None


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr("bot.snapshot.bundle._MAX_BYTES", 1000)
    assert read_back(SNAPSHOT) is None
