import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.conversation.commands import Command, is_muted, obeyed, parse_commands
from bot.thread import takes_a_turn


@pytest.mark.parametrize(
    ("body", "verbs"),
    [
        ("/kubetriage", ("look",)),
        ("/kubetriage please look again", ("look",)),
        ("Thanks.\r\n/KubeTriage Mute\r\n", ("mute",)),
        ("/kubetriage wrong: it is `etcd`\n/kubetriage explain", ("wrong", "explain")),
        ("> quoted\n\n/kubetriage help", ("help",)),
        ("try /kubetriage mute", ()),
        ("/kubetriage-bot mute", ()),
        ("> /kubetriage mute", ()),
        ("> a quote that runs on\n/kubetriage mute", ()),
        ("```\n/kubetriage mute\n```", ()),
        ("~~~\n/kubetriage mute", ()),
        ("    /kubetriage mute", ()),
        ("`a span\n/kubetriage mute\nover lines`", ()),
        ("`x` /kubetriage mute", ()),
        ("<!--\n\n/kubetriage mute\n\n-->", ()),
        ("<pre>\n\n/kubetriage mute\n</pre>", ()),
        ("- /kubetriage mute", ()),
    ],
)
def test_only_a_plain_line_is_a_command(body, verbs):
    assert parse_commands(body) == verbs


LINES = st.lists(st.sampled_from(["/kubetriage", "/kubetriage mute", "", "```", "> x", "text"]) | st.text("ab `>/<-"))


@given(LINES)
def test_nothing_quoted_or_fenced_is_a_command(lines):
    assert parse_commands("\n".join(f"> {line}" for line in lines)) == ()
    assert parse_commands("\n".join(["~~~~", *lines, "~~~~"])) == ()


@given(st.text())
def test_a_command_on_the_first_line_survives_whatever_follows(rest):
    assert parse_commands(f"/kubetriage mute\n\n{rest}")[0] == "mute"


@pytest.mark.parametrize(
    ("body", "expected"),
    [("/kind bug\n\n/assign @a", False), ("/kubetriage", False), ("/assign\nLogs?", True), ("/usr/bin/x died", True)],
)
def test_a_comment_of_commands_takes_no_turn(body, expected):
    assert takes_a_turn(body) is expected


@pytest.mark.parametrize(
    ("script", "kept", "muted"),
    [
        ("other:look other:mute other:help other:wrong reporter:explain", "look", False),
        ("reporter:mute other:look other:unmute", "mute", True),
        ("reporter:mute reporter:unmute other:look", "mute unmute look", False),
        ("maintainer:mute reporter:mute reporter:unmute maintainer:look", "mute mute look", True),
        ("maintainer:wrong reporter:unmute", "wrong", True),
        ("maintainer:wrong maintainer:unmute", "wrong unmute", False),
    ],
)
def test_who_may_give_which_command(script, kept, muted):
    steps = [step.split(":") for step in script.split()]
    commands = obeyed(
        Command(verb, n, who, who == "maintainer", who == "reporter") for n, (who, verb) in enumerate(steps)
    )
    assert [command.verb for command in commands] == kept.split()
    assert is_muted(commands) is muted
