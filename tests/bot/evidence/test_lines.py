import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.evidence.cleaning import clean_text, normalise_line, normalise_lines
from bot.evidence.lines import read_passage
from tests.threads import KARMADA, evidence_of

ERROR = 'clusters.cluster.karmada.io "one" is forbidden: User "system:anonymous" cannot get resource "clusters" here'
BLANK_TEMPLATE = """\
<!-- Please use this template, and do not paste kubeadm init output -->
**What happened**:

**Environment**:
- Karmada version:
- kubectl-karmada or karmadactl version (the result of `kubectl-karmada version` or `karmadactl version`):
- Container runtime (CRI) (e.g. containerd, cri-o):
- Others:
"""


def has(evidence, text):
    return any(text in line.text for line in evidence.lines)


@pytest.mark.parametrize(
    "mess",
    [
        lambda text: f"\x1b[31m{text}\x1b[0m",
        lambda text: f"│ {text} │",
        lambda text: f"> {text}",
        lambda text: f"```{text}```",
        lambda text: f"<details><summary>log</summary>\n{text}\n</details>",
        lambda text: "\ufeff" + text.replace(" ", "\u00a0") + "\r\n",
        lambda text: text.replace(' "', " “").replace('"', "”").replace(":", "："),
        lambda text: text.replace('"', "&quot;"),
        lambda text: '{"level":"error","msg":"' + text.replace('"', '\\"') + '"}',
        lambda text: 'level=error msg="' + text.replace('"', '\\\\\\"') + '"',
        lambda text: f"报错如下：{text}，怎么办",
    ],
)
def test_a_message_survives_the_way_it_was_pasted(mess):
    assert has(evidence_of(mess(ERROR)), ERROR)


@given(st.integers(60, 100))
def test_a_message_wrapped_by_a_terminal_is_rejoined(width):
    rest = ERROR[width:]
    if not (ERROR[width - 1] == " " or rest.startswith('"')):
        assert has(evidence_of(f"{ERROR[:width]}\n{rest}"), ERROR)


@given(st.integers(72, 100))
def test_a_message_wrapped_between_words_is_rejoined(width):
    assert has(evidence_of(textwrap.fill(ERROR, width, subsequent_indent="    ")), ERROR)


def test_flattened_records_are_split():
    records = [f"{level}0624 01:28:11.425228 1 run.go:74] something quite long happened here" for level in "IWE"]
    assert [line.text for line in read_passage(" ".join(records), 0).lines] == records


def test_a_blank_template_is_no_evidence():
    evidence = evidence_of(BLANK_TEMPLATE, repo=KARMADA)
    assert evidence.facts == {"project": "karmada", "product": "karmada"}
    assert not evidence.signals("command")


def test_only_the_reporters_side_is_evidence():
    evidence = evidence_of(
        "it fails", ("maintainer", "mine says: all good"), ("self", "Error: from the bot"), ("bot", "Error: from Prow"),
        "> mine says: all good\n> Error: my own", ("other", "Try turning it off.\nError: me too"),
    )  # fmt: skip
    assert {line.text for line in evidence.lines} == {"it fails", "Error: my own", "Error: me too"}


def test_a_line_knows_where_it_stood():
    line = evidence_of("first", "a\r\n<!-- x\ny -->\n```\nError: here\n```").lines[-1]
    assert (line.text, line.message, line.number, line.prose) == ("Error: here", 1, 5, False)


@given(st.text(st.sampled_from('ab \n`>*#<!-\x1b[m\\"“：│错~'), max_size=200))
def test_any_text_gives_clean_lines_in_order(text):
    lines = read_passage(text, 0).lines
    numbers = [line.number for line in lines]
    assert numbers == sorted(numbers)
    assert all(1 <= line.number <= text.count("\n") + 1 and line.text and "\x1b" not in line.text for line in lines)
    assert clean_text(text).count("\n") == text.count("\n")
    assert "  " not in normalise_line(text)


@given(st.lists(st.text(st.sampled_from("an \t\u2003\\\"'<>:/"), max_size=12), min_size=1, max_size=5))
def test_a_block_is_normalised_as_its_lines_are(lines):
    assert normalise_lines("\n".join(lines)).split("\n") == list(map(normalise_line, lines))


def test_an_apostrophe_that_yaml_doubled_is_one():
    assert normalise_line("message: 'node(s) didn''t match', name: ''") == "message: 'node(s) didn't match', name: ''"
