"""Whether a verdict is posted. The verdict is about the thread; this is about manners. Pure, for every platform."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.conversation.commands import parse_commands
from bot.intent.follow_up import takes_part
from bot.reply.marker import Marker, Said
from bot.thread import Role, Thread, takes_a_turn
from bot.verdict import Verdict

Mode = Literal["auto", "draft", "shadow"]
MODES: tuple[Mode, ...] = ("auto", "draft", "shadow")  # each is quieter than the one before

ModelMode = Literal["auto", "draft", "never"]

_CEILING = 3  # times the cap

Action = Literal[
    "post",  # a new reply
    "edit",  # bring `Decision.earlier` up to date
    "refer",  # answer a summons by pointing to `Decision.earlier`
    "draft",  # hold it for a maintainer's approval
    "record",  # it would be posted, but for shadow mode
    "none",
]

EXPLANATIONS = {
    "news": "There is something new to say.",
    "summoned": "The bot was asked to look.",
    "same-news": "An earlier reply already says this.",
    "no-new-turn": "Nobody has answered the last request, so it is revised in place.",
    "no-new-activity": "The thread has not changed since the bot last read it.",
    "silent": "There is nothing useful to say.",
    "muted": "The bot is muted in this thread.",
    "uninvited": "The thread is from before the bot came, by a bot, or has a label that it ignores.",
    "imported": "The thread was imported, so the bot speaks only if summoned.",
    "locked": "The thread is locked.",
    "discarded": "A maintainer discarded this reply.",
    "approved": "A maintainer approved this reply.",
    "reworded": "A maintainer worded the earlier reply, so it stays as it is.",
    "closed": "The thread is closed.",
    "maintainer-present": "A maintainer is helping.",
    "reply-cap": "The bot has used up its replies in this thread.",
    "below-floor": "The diagnosis is below the confidence floor, so it waits for a maintainer's approval.",
    "unsure-answer": "The project's sources may answer this, but the links wait for a maintainer's approval.",
    "distrusted": "Maintainers keep marking this pattern wrong, so its diagnosis waits for their approval.",
    "model-draft": "A model's reply waits for a maintainer's approval.",
    "model-unchecked": "The model's reply has a name or command that could not be checked, so it waits for approval.",
    "model-spoke": "The model's reply stands until the reporter answers it.",
    "draft-mode": "In draft mode a reply waits for a maintainer's approval.",
    "shadow-mode": "In shadow mode a reply is only recorded.",
}


@dataclass(frozen=True)
class Policy:
    mode: Mode = "auto"
    min_confidence: float = 0.5
    max_replies: int = 3
    distrusted: frozenset[str] = frozenset()  # patterns whose diagnoses wait for approval
    model: ModelMode = "draft"
    summons_approves: bool = True


PRIVATE_POLICY = Policy("auto", 0, 20)  # nobody else reads a private conversation, so nothing waits for approval


@dataclass(frozen=True)
class Decision:
    action: Action
    reason: str  # a key of EXPLANATIONS
    earlier: Said | None = None

    @property
    def explanation(self) -> str:
        return EXPLANATIONS[self.reason]


def quieter(first: Mode, second: Mode) -> Mode:
    return max(first, second, key=MODES.index)


def decide(
    verdict: Verdict,
    thread: Thread,
    said: Sequence[Said] = (),
    policy: Policy = Policy(),
    *,
    summoned_by: Role | None = None,
    muted: bool = False,
    invited: bool = True,
    changed: bool = True,
    progress: bool = False,
) -> Decision:
    """`said` is oldest first. `summoned_by` is set while a summons is unanswered.

    Where it is not `invited`, the bot speaks only when summoned.

    `progress` is set when the reporter's last message has narrowed the fault down, which lifts the cap.

    `changed` is false when the thread is as it was at the last decision. Then nothing new is posted, so that
    new patterns or a switch from shadow to auto do not wake every thread at once.
    """
    if hindrance := _hindrance(verdict, thread, summoned_by, muted, invited):
        return Decision("none", hindrance)
    wanted = _wanted(verdict, thread, said, summoned=summoned_by is not None)
    is_new_comment = wanted.action != "edit"
    exempt_from_cap = summoned_by == "maintainer" or (wanted.action == "post" and verdict.reason == "vulnerability")
    if is_new_comment and not exempt_from_cap and _is_over_the_cap(verdict, wanted, said, policy.max_replies, progress):
        return Decision("none", "reply-cap")
    allowed = _within_mode(wanted, verdict, policy, approved=summoned_by == "maintainer" and policy.summons_approves)
    if allowed.action in ("post", "refer") and not changed:
        return Decision("none", "no-new-activity")
    return allowed


def maintainer_is_helping(thread: Thread) -> bool:
    """A maintainer who summons the bot hands the thread back to it."""
    for message in reversed(thread.messages):
        if message.role == "maintainer":
            if "look" in parse_commands(message.body):
                return False
            if takes_part(message.body):
                return True
    return False


def _is_over_the_cap(verdict: Verdict, wanted: Decision, said: Sequence[Said], cap: int, progress: bool) -> bool:
    """The cap is on replies in a row that bring no new cause. What moves the thread on only meets a higher ceiling."""
    if verdict.reason == "handed-over":  # said once, and pointed to once
        return cap == 0 or (wanted.action == "refer" and said[-1].marker.kind == "unchanged")
    if len(said) >= _CEILING * cap:
        return True
    if wanted.action == "post" and (
        progress or verdict.reason in ("cause-found", "question-answered", "command-mended")
    ):
        return False
    causes = [reply.marker.pattern for reply in said]
    start = max((at for at, cause in enumerate(causes) if cause and cause not in causes[:at]), default=0)
    return sum(reply.marker.kind != "answer" for reply in said[start:]) >= cap


def _hindrance(verdict: Verdict, thread: Thread, summoned_by: Role | None, muted: bool, invited: bool) -> str | None:
    if muted and summoned_by != "maintainer":
        return "muted"
    if verdict.outcome == "silent" and verdict.reason != "vulnerability":
        return "silent"
    if summoned_by:
        return None
    if not invited:
        return "uninvited"
    if thread.state == "closed":
        return "closed"
    return "maintainer-present" if maintainer_is_helping(thread) else None


def _wanted(verdict: Verdict, thread: Thread, said: Sequence[Said], *, summoned: bool) -> Decision:
    saying = Marker.of(verdict)
    same = [earlier for earlier in said if earlier.marker.key == saying.key and _is_like(earlier.marker, saying)]
    if summoned and verdict.reason == "nothing-new":
        same = [earlier for earlier in said if earlier.marker.key]
    if summoned:
        return Decision("refer", "same-news", same[-1]) if same else Decision("post", "summoned")
    if same:
        return Decision("edit", "same-news", same[-1])
    is_revisable = saying.kind == "ask" or (saying.kind == "answer" and bool(verdict.sources))
    if is_revisable and said and said[-1].marker.kind == saying.kind and not _is_answered(said[-1], thread):
        return Decision("edit", "no-new-turn", said[-1])
    return Decision("post", "news")


def _is_like(earlier: Marker, saying: Marker) -> bool:
    """Release 1 marked an answer as a request."""
    return earlier.kind == saying.kind or (earlier.kind, saying.kind) == ("ask", "answer")


def _is_answered(reply: Said, thread: Thread) -> bool:
    later = thread.messages[reply.after + 1 :]
    return any(each.role == "reporter" and (takes_a_turn(each.body) or each.attachments) for each in later)


def _within_mode(wanted: Decision, verdict: Verdict, policy: Policy, *, approved: bool) -> Decision:
    unsure = verdict.outcome == "diagnose" and verdict.findings[0].confidence < policy.min_confidence
    distrusted = verdict.outcome == "diagnose" and verdict.findings[0].id in policy.distrusted
    if policy.mode != "shadow" and (approved or (policy.mode == "auto" and not unsure and not distrusted)):
        return wanted
    if wanted.reason == "same-news":
        return Decision("none", "same-news")  # an edit would change words that a maintainer approved
    if policy.mode == "shadow":
        return Decision("record", "shadow-mode")
    return Decision("draft", "draft-mode" if policy.mode == "draft" else "below-floor" if unsure else "distrusted")
