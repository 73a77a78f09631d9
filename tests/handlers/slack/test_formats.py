"""The parsers and the renderer, each alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import InputError
from bot.reply.echo import code_block, inline_code
from bot.reply.marker import Marker
from handlers.settings import load_settings
from handlers.slack.blocks import from_markdown, message
from handlers.slack.channels import load_channels, parse_channels
from handlers.slack.listeners import SHORTCUT
from handlers.slack.marker import as_block_id, read_marker
from handlers.slack.markup import escape, read_message, unwrap
from handlers.slack.payloads import Identity, Message, parse
from handlers.slack.stored_thread import split_title
from handlers.slack.transcript import transcribe
from knowledge.catalogue import pattern_page
from tests.standins.slack.api import MANIFEST
from tests.standins.slack.block_kit import message_faults, pings, shown
from tests.standins.slack.bot import config_loader
from tests.standins.slack.composer import composed

TS = "1700000000.000100"
WORDS = "<none> & &amp; &lt; <a|b> <!channel> cluster.karmada.io/v1 https://10.0.0.1:6443/api?a=1&b=2 root@example.com"
WORDS += " fd00:100:0::1 _name_ `kubectl` *v1.Pod 控制器 > |"
LOGS = st.lists(st.sampled_from([*WORDS.split(), "\n"]), max_size=20).map(
    lambda words: " ".join(["E0101", *words, "."])
)
SYNTAX = ["\n", "\n\n", " ", "```", "- ", "1. ", "**", "# ", "[a](b)", "![](c)"]
MARKDOWN = st.lists(st.sampled_from([*WORDS.split(), *SYNTAX, "x" * 1400]))
ELEMENTS = st.recursive(
    st.fixed_dictionaries(
        {"type": st.sampled_from(["text", "link", "emoji", "user", "date", "new"])},
        optional={"text": st.text() | st.none(), "url": st.text(), "style": st.just({"bold": True}) | st.text()},
    ),
    lambda inner: st.fixed_dictionaries(
        {"type": st.sampled_from(["rich_text", "rich_text_list", "rich_text_quote"]), "elements": st.lists(inner)}
    ),
    max_leaves=6,
)


def typed(**fields):
    return read_message(parse({"ts": TS, **fields}, Message), "UBOT")


@given(LOGS, st.booleans(), st.booleans())
def test_what_was_typed_comes_back(log, rich, fenced):
    text = f"see\n```\n{log}\n```" if fenced else log
    assert typed(**composed(text, rich=rich)).text == text


@given(st.text(st.characters(exclude_characters="\0", exclude_categories=["Cs"])))
def test_unwrapping_undoes_escaping(text):
    assert unwrap(escape(text)) == text


@given(st.text(), st.lists(ELEMENTS, max_size=3))
def test_any_message_becomes_text_that_a_database_takes(text, parts):
    document = {"ts": TS, "user": "U1", "text": text + "\0", "blocks": [{"type": "rich_text", "elements": parts}]}
    for fields in (document, document | {"blocks": None}):
        assert b"\0" not in transcribe("C1", parse(fields, Message), Identity("UBOT", "")).body.encode()


@pytest.mark.parametrize(
    ("delivered", "expected"),
    [
        ("<#C1|help> <@U1> <!here> <!subteam^S1|@oncall>", "#help @U1 @here @oncall"),
        ("<https://example.com/a|the docs>", "[the docs](https://example.com/a)"),
        ("<https://example.com/a/long/path|example.com/a/…>", "https://example.com/a/long/path"),
        ("<tel:1000640000|1000640000>", "1000640000"),
    ],
)
def test_other_markup(delivered, expected):
    assert unwrap(delivered) == expected


def test_lists_quotes_bold_labels_and_forwarded_messages():
    def part(kind, *elements, **more):
        return {"type": f"rich_text_{kind}", "elements": list(elements), **more}

    label, value = {"type": "text", "text": "Version", "style": {"bold": True}}, {"type": "text", "text": ": 1.9"}
    parts = [
        part("list", part("section", label, value), style="bullet"),
        part("list", part("section", label), style="ordered", indent=1, offset=1),
        part("quote", {"type": "user", "user_id": "UBOT"}, {"type": "text", "text": "\nb"}),
    ]
    attachments = [{"is_share": True, "text": "a &gt; b"}, {"text": "a link's preview"}]
    read = typed(blocks=[{"type": "rich_text", "elements": parts}], attachments=attachments)
    assert read.text == "- **Version**: 1.9\n  2. **Version**\n> @UBOT\n> b\na > b" and not read.mentions_bot


@pytest.mark.parametrize(
    ("text", "title", "body"),
    [
        ("It fails\nlike so", "It fails", "\nlike so"),
        ("It fails", "It fails", "It fails"),
        ("```\nlog\n```", "", "```\nlog\n```"),
        ("```\nlog\n```\nIt fails\nlike so", "It fails", "```\nlog\n```\nIt fails\nlike so"),
        ("$ kubectl get pods\nNAME", "$ kubectl get pods", "$ kubectl get pods\nNAME"),
    ],
)
def test_the_first_line_is_the_title_and_no_evidence_is_lost_to_it(text, title, body):
    assert split_title(text) == (title, body)


@given(MARKDOWN.map("".join), st.integers(1, 30))
def test_any_markdown_fits_block_kit_and_pings_nobody(markdown, repeats):
    post = message(from_markdown(f"{inline_code(markdown[:50])}\n\n" + markdown * repeats, "Shortened."))
    assert not message_faults(post) and not pings(post)


def test_evidence_is_cut_but_a_command_is_whole_or_absent():
    blocks = from_markdown(f"{code_block('e' * 5000, 'text')}\n\n{code_block('rm ' + 'c' * 5000, 'sh')}", "Shortened.")
    assert shown({"blocks": blocks}) == f"```\n{'e' * 499}…\n```\nShortened."


@pytest.mark.parametrize("longest", [100, pytest.param(None, marks=pytest.mark.heavy, id="all")])
def test_every_patterns_page_fits(longest):
    pages = [pattern_page(pattern, "") for pattern in config_loader().shared.current().patterns.values()]
    for page in sorted(pages, key=len, reverse=True)[:longest]:
        assert not message_faults(message(from_markdown(page, "Shortened."))), page[:100]


def test_the_stand_in_notices_a_broken_limit():
    text = {"type": "section", "text": {"type": "mrkdwn", "text": "<!here> " + "x" * 3000}}
    assert "mrkdwn breaks a limit" in message_faults({"text": "a", "blocks": [text]}) and pings({"blocks": [text]})
    assert message_faults({"text": "a", "blocks": [{"type": "divider"}] * 51}) == ["too many blocks"]


@given(st.text(), st.text())
def test_a_marker_is_read_back_and_other_block_ids_are_not(news, other):
    assert read_marker(as_block_id(Marker("ask", news))) == Marker("ask", news) and read_marker(other) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- C0123", "expected channel IDs"),
        ("karmada-help: {repository: a/b}", "yaml:1: karmada-help is not a channel ID"),
        ("C0123:", "missing key `repository`"),
        ("C0123: {repository: karmada}", "'karmada' is not OWNER/REPO"),
        ("C0123: {repository: a/b, maintainers: [someone]}", "'someone' is not a member ID"),
        ("C0123: {repository: a/b, mod: draft}", "unknown key `mod`"),
        ("C0123: {repository: a/b}\nC0123: {repository: a/c}", "channels.yaml:2: .*set twice"),
    ],
)
def test_a_bad_channel_list_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_channels(text, "channels.yaml")


@given(st.lists(st.sampled_from(["C0123:", " repository:", " a/b", " mode:", "\n", " [", "1", "*x", "{", "? "])))
def test_any_channel_list_is_read_or_refused(parts):
    try:
        assert all(each.repository.startswith("a/b") for each in parse_channels("".join(parts), "f").values())
    except InputError as error:
        assert str(error).startswith("f:")


def test_a_missing_channel_list_names_its_setting(tmp_path):
    with pytest.raises(InputError, match=r"KUBETRIAGE_SLACK_CHANNELS: .*no such file"):
        load_channels(tmp_path / "none.yaml", "auto")


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"SLACK_BOT_TOKEN": "xoxb-1"}, "needs SLACK_APP_TOKEN"),
        ({"SLACK_APP_TOKEN": "xapp-1"}, "needs SLACK_BOT_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xapp-1", "SLACK_APP_TOKEN": "xoxb-1"}, "starts with xoxb-"),
        ({"SLACK_API_URL": "slack.com"}, "SLACK_API_URL must be an address"),
    ],
)
def test_bad_settings_name_the_cause(environment, cause):
    with pytest.raises(InputError, match=cause):
        load_settings(environment)


def test_the_manifest_offers_what_the_bot_listens_for():
    assert [each["callback_id"] for each in MANIFEST["features"]["shortcuts"]] == [SHORTCUT]
    assert MANIFEST["features"]["slash_commands"][0]["should_escape"]  # the command's text is unwrapped
