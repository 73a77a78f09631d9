import pytest

from bot.conversation.policy import Decision
from bot.conversation.state import thread_state
from bot.thread import Message, Thread
from bot.verdict import Verdict


@pytest.mark.parametrize(
    ("later", "reason", "action", "standing", "state"),
    [
        ([], "needs-evidence", "draft", None, "draft"),
        ([], "needs-evidence", "post", "ask", "waiting-for-reporter"),
        ([], "needs-evidence", "record", None, "needs-maintainer"),
        ([], "vulnerability", "post", "security", "needs-maintainer"),
        ([], "not-support", "none", None, "ignored"),
        (["self", "other"], "cause-found", "edit", "diagnose", "diagnosed"),
        (["self", "reporter"], "cause-found", "edit", "diagnose", "needs-maintainer"),
        (["self", "reporter"], "solved", "none", "diagnose", "resolved"),
        (["maintainer"], "awaiting-reporter", "none", None, "waiting-for-reporter"),
    ],
)
def test_the_state_says_whose_turn_it_is(later, reason, action, standing, state):
    thread = Thread("Title", tuple(Message(role, "Words") for role in ["reporter", *later]))
    assert thread_state(thread, Verdict("t", "ask", reason), Decision(action, "news"), standing) == state
