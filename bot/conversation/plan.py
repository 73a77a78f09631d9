"""What the bot does in a conversation: its conduct, for every platform. Pure."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from bot.conversation import notices
from bot.conversation.history import Conversation, History, Reply
from bot.conversation.notices import Notice, SecretWarning
from bot.conversation.policy import Decision, Policy, decide, maintainer_is_helping
from bot.conversation.state import thread_state
from bot.investigation.hand_over import handed_over
from bot.reply.markdown import render_markdown, unchanged_note
from bot.reply.marker import Marker, ReplyState
from bot.reply.sentences import say
from bot.sources.answers import draft_answer
from bot.thread import State
from bot.triage import NO_ADVICE, Advice, Analysis, verdict_of
from bot.verdict import CERTAIN, Verdict

_MOVES = ("ask", "diagnose", "security", "handover")  # an answer or a reminder leaves the last of these standing


@dataclass(frozen=True)
class Memory:
    """What the store knows of a thread. Without a store, the defaults hold."""

    changed: bool = True  # since the last plan
    adopted: bool = True  # false while the bot speaks only if summoned
    imported: bool = False
    muted: bool = False  # from the queue
    reworded: frozenset[str] = frozenset()  # the keys of replies that were posted in a maintainer's words
    discarded: str | None = None  # the key of the last draft, if a maintainer discarded it
    ever_discarded: frozenset[str] = frozenset()  # the keys of all such drafts
    approved: tuple[str, str] | None = None  # the digest of the bot's text that was approved, and the words to post


@dataclass(frozen=True)
class Post:
    marker: Marker
    text: str  # Markdown


@dataclass(frozen=True)
class Edit:
    reply: Reply
    marker: Marker
    text: str


@dataclass(frozen=True)
class Refer:
    """Answers a summons by pointing to an earlier reply."""

    reply: Reply


@dataclass(frozen=True)
class Retire:
    reply: Reply
    state: ReplyState


Change = Post | Edit | Refer | Retire | Notice


@dataclass(frozen=True)
class Plan:
    verdict: Verdict
    decision: Decision
    policy: Policy
    state: State
    text: str  # of the reply, whether it is posted, drafted or held back
    changes: tuple[Change, ...]  # in an order that is safe to interrupt anywhere
    proposal: "Plan | None" = None  # a model's draft beside this reply. Its changes are not carried out


def plan(
    conversation: Conversation,
    history: History,
    analysis: Analysis,
    policy: Policy,
    advice: Advice = NO_ADVICE,
    memory: Memory = Memory(),
    instead: Verdict | None = None,
) -> Plan:
    """`instead` takes the place of the patterns' verdict."""
    verdict = instead or _verdict(conversation, history, analysis, advice)
    invited = not conversation.ignored and (bool(history.replies) or (memory.adopted and conversation.welcome))
    decide_on = partial(_decision, conversation, history, analysis, policy, memory, invited)
    decision = decide_on(verdict)
    if analysis.is_question and not instead and (answer := draft_answer(verdict, advice.found)):
        held = _decision(conversation, history, analysis, replace(policy, mode="draft"), memory, invited, answer)
        if held.action == "draft" and policy.mode != "shadow":
            verdict, decision = answer, Decision("draft", "unsure-answer")
    has_handed_over = any(reply.marker.kind == "handover" for reply in history.replies)
    only_repeats = history.summonses and verdict.outcome != "ask"
    if decision.reason == "reply-cap" and policy.max_replies and not (has_handed_over or only_repeats or instead):
        verdict = handed_over(verdict, analysis.case, analysis.investigation)
        decision = decide_on(verdict)
    warnings: list[SecretWarning] = []
    named: tuple[str, ...] = ()
    if conversation.private_notices:  # a public warning would point the whole channel to the secret
        warnings = list(notices.private_warnings(analysis.thread))
    else:
        may_warn = invited and policy.mode == "auto" and memory.changed and not (memory.muted or history.muted)
        # Only a new comment notifies anyone, so an edit is no warning.
        if may_warn and decision.action != "post" and not maintainer_is_helping(conversation.thread):
            warnings = [SecretWarning(kinds) for kinds in [notices.unwarned(verdict.secrets, history)] if kinds]
        noted = notices.noted_secrets(history).union(*(warning.kinds for warning in warnings))
        named = tuple(kind for kind in verdict.secrets if kind not in noted)
    shown = replace(verdict, secrets=named)
    text = render_markdown(shown, folded=conversation.folds)
    if decision.action == "draft":
        decision, text = _as_reviewed(decision, verdict, text, memory)

    marker = Marker.of(shown)
    replies, standing = _reply_changes(history, decision, marker, text, analysis.investigation.open_requests)
    changes: list[Change] = [*warnings, *replies]  # warnings first, so that no failure below holds one up
    if decision.action != "post":
        changes += notices.answered_request(conversation, standing)
    if memory.changed or conversation.private_notices:
        changes += notices.command_notices(conversation, history, decision)
    state = thread_state(conversation, history, analysis, verdict, decision, standing)
    if decision.action == "refer":
        text = unchanged_note(verdict, "#")
    may_write = policy.mode != "shadow" and not conversation.locked
    if not may_write:  # private answers to commands are no posts
        changes = [each for each in changes if conversation.private_notices and type(each) is notices.CommandNotice]
    return Plan(verdict, decision, policy, state, text, tuple(changes))


def digest_of_draft(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _verdict(conversation: Conversation, history: History, analysis: Analysis, advice: Advice) -> Verdict:
    unasked, case, investigation = verdict_of(analysis, advice), analysis.case, analysis.investigation
    if not history.summonses:
        return unasked
    # In private every message summons the bot, but thanks need no answer.
    is_thanks = any(turn.follow_up.status == "acknowledged" for turn in investigation.turns[-1:])
    if conversation.private and history.replies and (unasked.reason == "solved" or is_thanks):
        return unasked if unasked.outcome == "silent" else replace(unasked, outcome="silent", reason="nothing-new")
    verdict = verdict_of(analysis, advice, summoned=True)
    is_old = verdict.outcome == "silent" or any(reply.marker.key == verdict.key for reply in history.visible)
    stands = [reply.marker.kind for reply in history.visible if reply.marker.kind in _MOVES][-1:]
    has_failed = any(turn.advice_failed for turn in investigation.turns[-1:]) or stands == ["handover"]
    if is_old and has_failed and verdict.reason != "vulnerability":
        verdict = handed_over(verdict, case, investigation)
    if conversation.private and verdict.reason == "handed-over":
        return replace(verdict, notes=(*verdict.notes, say("hand-over-private", verdict.language)))
    return verdict


def _decision(
    conversation: Conversation,
    history: History,
    analysis: Analysis,
    policy: Policy,
    memory: Memory,
    invited: bool,
    verdict: Verdict,
) -> Decision:
    if conversation.locked:
        return Decision("none", "locked")
    is_certain = verdict.outcome == "diagnose" and verdict.findings[0].confidence >= CERTAIN
    if _model_spoke_last(history, analysis) and not (is_certain or verdict.reason == "vulnerability"):
        return Decision("none", "model-spoke")
    if verdict.reason == "nothing-new" and history.summonses and history.visible and not conversation.private:
        verdict = replace(verdict, outcome="ask")  # a summons is answered, if only by pointing to the last reply
    decision = decide(
        verdict,
        conversation.thread,
        history.said,
        policy,
        summoned_by=history.summoned_by,
        muted=memory.muted or history.muted,
        invited=invited,
        changed=memory.changed,
        progress=any(turn.answered or turn.conclusions for turn in analysis.investigation.turns[-1:]),
    )
    if decision.reason == "uninvited" and memory.imported and not conversation.ignored:
        return Decision("none", "imported")
    if decision.action == "edit" and decision.earlier and decision.earlier.marker.key in memory.reworded:
        return Decision("none", "reworded")
    return decision


def _model_spoke_last(history: History, analysis: Analysis) -> bool:
    """A model words the same thing anew each time, so its reply is never revised."""
    if history.summonses or not history.replies or history.replies[-1] in history.withdrawn:
        return False
    last = history.said[-1]
    return last.marker.by == "model" and all(message <= last.after for message in analysis.case.follow_ups)


def _as_reviewed(held: Decision, verdict: Verdict, text: str, memory: Memory) -> tuple[Decision, str]:
    """An approval holds only for the words that were approved, and a discard for any words that say the same."""
    if memory.approved and memory.approved[0] == digest_of_draft(text):
        return Decision("post", "approved"), memory.approved[1]
    return Decision("none", "discarded") if memory.discarded == verdict.key else held, text


def _reply_changes(
    history: History, decision: Decision, marker: Marker, text: str, open_requests: Collection[str]
) -> tuple[list[Change], Reply | None]:
    """Also returns the earlier reply that is the bot's standing move afterwards, if a new one does not take over.

    A reply that a person deleted or edited is left alone.
    """
    changes: list[Change] = [Retire(each, "wrong") for each in history.withdrawn if _can_withdraw(each)]
    standing = [each for each in history.visible if each.marker.state == "standing" and each.marker.kind in _MOVES]
    current = next(reversed(standing), None)
    earlier = next((each for each in history.visible if decision.earlier and each.id == decision.earlier.id), None)
    if decision.action == "post":
        changes.append(Post(marker, text))
        current = None if marker.kind in _MOVES else current
    elif earlier:
        is_same = earlier.marker.key == marker.key or decision.reason == "no-new-turn"
        if is_same and not (earlier.edited and earlier.marker.state == "standing"):
            changes.append(Edit(earlier, marker, text))
        if is_same and marker.kind in _MOVES:  # even behind a later reply, or each pass would revive and retire it
            current = replace(earlier, marker=marker) if earlier.marker.state == "outdated" else earlier
        if decision.action == "refer":
            changes.append(Refer(earlier))
    latest = current.marker if current else marker
    others = (each for each in standing if not current or each.id != current.id)
    changes += (Retire(each, "outdated") for each in others if _replaces(latest, each.marker, open_requests))
    return changes, current


def _can_withdraw(reply: Reply) -> bool:
    return not reply.deleted and reply.marker.state != "wrong"


def _replaces(latest: Marker, earlier: Marker, open_requests: Collection[str]) -> bool:
    """A hand-over, further steps and further requests add to what was said. Anything else takes its place."""
    if "handover" in (latest.kind, earlier.kind):
        return latest.kind == "diagnose"
    if latest.kind == earlier.kind == "ask":
        return not (set(earlier.requests) - set(latest.requests)).intersection(open_requests)
    return not (latest.pattern and latest.pattern == earlier.pattern)
