import gzip
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from bot.files.decoding import MAX_INPUT_BYTES, decode_text, read_stream, read_text

LOG = 'E0627 10:47:16 run.go:74] "command failed" err="context deadline exceeded"\r\n'
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=20), st.sampled_from(UNICODE), st.booleans())
def test_unicode_is_read_with_or_without_a_mark(text, encoding, marked):
    assert decode_text(("\ufeff" * marked + LOG + text).encode(encoding), "a.log") == LOG + text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("安装失败，日志如下：", "gbk"),
        ("日志", "gbk"),
        ("启动失败 😀", "gb18030"),
        ("“kubeadm init” didn’t work – échec, größer", "cp1252"),
        ("café", "cp1252"),
    ],
)
def test_legacy_encodings(text, encoding):
    assert decode_text((text + LOG).encode(encoding), "a.log") == text + LOG


@pytest.mark.parametrize("damage", [b"\x81\xff", "日志如下".encode()[:-1], b"\x00" * 4096], ids=range(3))
def test_a_few_damaged_bytes_spoil_no_other_line(damage):
    data = damage + b"\n" + LOG.encode() * 200
    assert decode_text(data, "a.log").endswith(LOG * 200)


@pytest.mark.parametrize("start", ["BMC is unreachable", "MZ", "%!s(MISSING)", "a\xa0b\xa0\xa0c", "├─ └─ ✓"])
def test_utf_8_is_not_taken_for_another_encoding_or_a_binary_file(start):
    assert decode_text((start + LOG).encode(), "a.log") == start + LOG


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n", "a PNG image"),
        (gzip.compress(LOG.encode(), mtime=0), "a gzip archive"),
        (random.Random(1).randbytes(2000), "binary"),
        (b"\x00" * 500, "empty"),
        (bytes(range(256)) * 3 + b"\x01", "binary"),
    ],
    ids=range(7),
)
def test_what_is_not_text_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=f"^a.log: {cause}"):
        decode_text(data, "a.log")


@given(st.binary(max_size=60))
def test_any_bytes_give_clean_text_or_one_line(data):
    try:
        text = decode_text(data, "a.log")
    except InputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert text.strip() and b"\x00" not in text.encode()


def test_reading_stops_at_the_limit():
    stream = io.BytesIO(b"a" * (MAX_INPUT_BYTES + 100))
    with pytest.raises(InputError, match="stdin: larger than the limit of 10 MB"):
        read_stream(stream, "stdin")
    assert stream.tell() == MAX_INPUT_BYTES + 1


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.log: no such file"):
        read_text(tmp_path / "gone.log")
