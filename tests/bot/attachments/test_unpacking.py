import bz2
import gzip
import io
import lzma
import random
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.reply.markdown import render_markdown
from tests.files import CAUSE, FAILURE, cited, quiet_log, read, tar_of, verdict_on, zip_of

LOG = (quiet_log(2) + FAILURE).encode()
NOISE = random.Random(1).randbytes(200_000)
PACKINGS = {
    "gzip": (gzip.compress(LOG), "logs"),
    "bzip2": (bz2.compress(LOG), "logs"),
    "xz": (lzma.compress(LOG), "logs"),
    "tar": (tar_of({"./a/b.log": LOG}, "w"), "logs/a/b.log"),
    "tar.gz": (tar_of({"b.log": LOG}), "logs/b.log"),
    "zip": (zip_of({"a\\b.log": LOG, "__MACOSX/._b.log": b"\0\5\x16\7", "empty": ""}), "logs/a/b.log"),
    "nested": (tar_of({"a.zip": zip_of({"b.log.gz": gzip.compress(LOG)})}), "logs/a.zip/b.log.gz"),
}


def problems(files):
    return {file.name: file.problem for file in files if file.problem}


def encrypted(archive):
    """Sets the flag on the first entry, as `zip -e` does."""
    at = archive.index(b"PK\1\2") + 8
    return archive[:at] + b"\1" + archive[at + 1 :]


@pytest.mark.parametrize("packing", PACKINGS)
def test_a_log_is_cited_by_its_path_and_line_however_it_is_packed(packing):
    content, path = PACKINGS[packing]
    verdict = verdict_on(read(content))
    assert (cited(verdict), verdict.notes) == ((CAUSE, path, 3), ())


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (NOISE, "binary data, not text"),
        (b"%PDF-1.7", "a PDF document"),
        (b"7z\xbc\xaf\x27\x1c..", "a 7z archive"),
        (b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom", "a video"),
        (b"\x1f\x8b\x08\0 and then no gzip at all", "damaged"),
        (zip_of({"a": LOG})[:-30], "damaged or cut short"),
        (encrypted(zip_of({"a": LOG})), "encrypted"),
        (zip_of({"a": LOG}, zipfile.ZIP_BZIP2), "another method"),
        (gzip.compress(gzip.compress(tar_of({"a": LOG}))), "more than 4 layers"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_and_the_rest_is_read(content, reason):
    verdict = verdict_on(read(zip_of({"bad": content, "good.log": LOG})))
    assert cited(verdict) == (CAUSE, "logs/good.log", 3)
    assert "I skipped `logs/bad" in render_markdown(verdict) and reason in verdict.skipped[0].reason


@pytest.mark.parametrize(
    ("limit", "reason"), [({"files": 2}, "limit of 2 files"), ({"unpacked_bytes": 1_000_000}, "limit of 1 MB unpacked")]
)
def test_what_comes_before_a_limit_is_read(limit, reason):
    verdict = verdict_on(read(zip_of({"a.log": LOG, "b.log": "\n" * 3_000_000}), **limit))
    assert cited(verdict) == (CAUSE, "logs/a.log", 3)
    assert "I read only part of `logs`" in verdict.notes[0] and reason in verdict.notes[0]


def test_time_and_held_size_are_limited():
    assert "0 seconds" in problems(read(LOG, seconds=0))["logs"]
    assert "limit of 0.1 MB" in problems(read(tar_of({"a.zip": zip_of({"a": NOISE})}), held_bytes=10**5))["logs/a.zip"]


@pytest.mark.parametrize("pack", [gzip.compress, lambda log: tar_of({"a.log": LOG, "b.log": log})], ids=["gz", "tgz"])
def test_an_upload_that_was_cut_short_is_read_up_to_there(pack):
    verdict = verdict_on(read(pack(LOG + NOISE.hex("\n", 40).encode())[:-50_000]))
    assert verdict.findings[0].id == CAUSE
    assert all("cut short" in each.reason for each in verdict.skipped) and verdict.skipped[-1].partly


def test_a_damaged_header_does_not_pass_for_the_end():
    archive = bytearray(tar_of({"a.log": LOG, "b.log": LOG}, "w"))
    archive[1024:1030] = b"broken"
    assert problems(read(bytes(archive))) == {"logs": "the archive is damaged or cut short"}


def test_a_header_cannot_claim_much_memory():
    assert "too long" in problems(read(tar_of({"a" * 5_000_000: LOG})))["logs"]


def test_nothing_is_written_and_no_link_is_followed(tmp_path, monkeypatch):
    (tmp_path / "private").write_text(FAILURE)
    monkeypatch.chdir(tmp_path)
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        link, planted = tarfile.TarInfo("link.log"), tarfile.TarInfo(str(tmp_path / "planted"))
        link.type, link.linkname, planted.size = tarfile.SYMTYPE, str(tmp_path / "private"), 2
        archive.addfile(link)
        archive.addfile(planted, io.BytesIO(b"hi"))
    assert [file.text for file in read(packed.getvalue())] == ["hi"]
    assert [path.name for path in tmp_path.iterdir()] == ["private"]


def test_a_hostile_name_stays_text_and_many_are_counted():
    files = {f"{number}`\n/close @all": NOISE[:500] for number in range(70)}
    reply = render_markdown(verdict_on(read(zip_of(files))))
    assert "\n/close" not in reply and reply.count("I skipped") == 6 and "20 further files" in reply


@given(st.sampled_from(list(PACKINGS)), st.lists(st.tuples(st.integers(0, 600), st.integers(0, 255)), max_size=6))
def test_damage_anywhere_gives_text_or_a_reason(packing, changes):
    content = bytearray(PACKINGS[packing][0])
    for place, value in changes:
        content[place % len(content)] = value
    files = read(bytes(content))
    assert files and all(file.text or file.problem for file in files)
