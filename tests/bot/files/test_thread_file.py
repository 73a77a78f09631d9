import json
from datetime import UTC, datetime

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from bot.files.thread_file import load_thread
from bot.thread import Attachment, Message, Thread


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("threads") / "case.yaml"

    def load(text):
        path.write_bytes(text.encode())
        return load_thread(path)

    return load


def test_every_field_is_read(load):
    thread = load("""
repo: o/r
title: 1.10
labels: [kind/bug, {name: kind/question}]
state: Closed
expect: {outcome: ask}
messages:
- &first
  role: reporter
  body: |
    \x1b[31mfailed
  id: 7
  author: ann
  at: 2025-01-31 09:30:00
  attachments: ["https://example.com/files/a.log?x=1", shot.png, {name: b.log, text: hello}]
- {role: maintainer, body: null}
- {<<: *first, body: 404, id: ~, at: ~, attachments: ~}
""")
    attachments = (
        Attachment("a.log", "https://example.com/files/a.log?x=1"),
        Attachment("shot.png"),
        Attachment("b.log", text="hello"),
    )
    messages = (
        Message("reporter", "\x1b[31mfailed\n", "7", "ann", datetime(2025, 1, 31, 9, 30, tzinfo=UTC), attachments),
        Message("maintainer", ""),
        Message("reporter", "404", author="ann"),
    )
    assert thread == Thread("1.10", messages, "o/r", ("kind/bug", "kind/question"), "closed", "case")


@given(
    st.text(st.characters(exclude_categories=["Cs", "Co", "Cn"]) | st.sampled_from('😀\\"\t\n')),
    st.sampled_from([yaml.safe_dump, json.dumps, lambda document: json.dumps(document, indent="\t")]),
)
def test_any_body_survives_yaml_and_json(load, body, dump):
    assert load(dump({"messages": [{"role": "reporter", "body": body}]})).messages[0].body == body


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
MERGE_CHAIN = "a0: &a0 {}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: *a{n}}}\n" for n in range(2000))
BAD_FILES = [
    ("just a log line", "1: expected a mapping"),
    ("# nothing", "1: `messages` must list at least one"),
    ("a: 1\n---\nb: 2", "3: expected one YAML document, found 2"),
    ("title: a\nrepo: b: c", "2: not valid YAML or JSON"),
    ("```yaml\ntitle: a\n```", "1: .*Markdown fence"),
    ("repo:\xa0a\ntitle: b", "2: .*no-break"),
    ("messages:\n\t- role: bot", "2: .*not tabs"),
    ("title: a", "1: `messages` must list at least one"),
    ("title: a\nmessages: hello", "2: expected a list at `messages`"),
    ("messages:\n- hello", "2: expected a mapping at `messages"),
    ("messages:\n- body: a", "2: missing key `role`"),
    ("messages:\n- role: bot\n  text: a", "2: a message needs a `body`"),
    ("messages:\n- body: a\n  role: user", "3: `role` must be one of reporter, .* not 'user'"),
    ("messages:\n- role: bot\n  body: {a: b}", "3: expected text, in quotes .* at `messages.0..body`"),
    ("messages:\n- role: bot\n  body: a\n  role: self", "4: `role` is set twice"),
    ("messages:\n- role: bot\n  body: a\n  at: 01/02/2024", "4: `at` must be a time"),
    ("messages: &a [*a]", "1: an alias refers to itself"),
    ("messages: " + "[" * 60 + "]" * 60, "1: nested more than 50"),
    ("messages: " + "[" * 100_000, "1: .*nest"),  # some builds of libyaml refuse it first
    (MERGE_CHAIN, r"\d+: nested more than 50"),
    (ALIAS_BOMB, r"\d+: too large"),
]


@pytest.mark.parametrize(("text", "message"), BAD_FILES, ids=[message for _, message in BAD_FILES])
def test_a_bad_file_is_refused_with_its_line(load, text, message):
    with pytest.raises(InputError, match=rf"case\.yaml:{message}"):
        load(text)


PIECES = ["messages:", "\n", "- ", "  ", "role: bot", "body: ", "[", "]", "{", "}", "&a ", "*a", "<<: ", "!!x ", '"']


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=15).map("".join))
def test_any_text_gives_a_thread_or_one_line(load, text):
    try:
        assert load(text).messages
    except InputError as error:
        assert "case.yaml" in str(error) and len(str(error).splitlines()) == 1
