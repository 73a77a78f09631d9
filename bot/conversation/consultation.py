"""Where a model's opinion enters a conversation: in place of the patterns' reply, or as a draft beside it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.conversation.history import Conversation, History
from bot.conversation.plan import Memory, Plan, plan
from bot.conversation.policy import Policy, quieter
from bot.investigation.hand_over import handed_over
from bot.model.opinion import AnswerCache, Opinion, with_opinion
from bot.triage import Advice, Analysis
from bot.verdict import Verdict

_ANY_REPLY = Verdict("", "ask", "question-answered", answers=("anything new",))


def consult_and_plan(
    conversation: Conversation,
    history: History,
    analysis: Analysis,
    policy: Policy,
    advice: Advice,
    memory: Memory,
    cache: AnswerCache | None = None,
    carry_out: Callable[[Plan], None] = lambda _: None,
) -> Plan:
    """Calls `carry_out` once, and before the model is asked if the model's reply could only be a draft."""
    plan_for = partial(plan, conversation, history, analysis, advice=advice, memory=memory)
    own = plan_for(policy=policy)
    is_late = bool(advice.consult and cache and cache.is_deferred())
    if cache and is_late:
        cache.stop_deferring()
    if not advice.consult or policy.model == "never":
        carry_out(own)
        return own
    may_post = conversation.private or (policy.model == "auto" and policy.mode != "draft")
    if not (waits := may_post or memory.approved is not None):
        carry_out(own)
    # No text leaves for a thread in which the bot would not speak anyway.
    would_speak = plan_for(policy=policy, memory=replace(memory, changed=True), instead=_ANY_REPLY).decision.action
    is_wanted = (memory.changed or (is_late and not may_post)) and would_speak != "none"
    opinion = advice.consult(own.verdict if is_wanted else None, cache)
    planned = own
    if opinion and own.decision.reason != "approved":
        is_held = bool(opinion.whole) and not conversation.private
        verdict = _verdict(own, opinion.whole if opinion.whole and is_held else opinion, history, analysis)
        if verdict and may_post and not is_held:
            planned = _unless_worse(plan_for(policy=policy, instead=verdict), own)
        elif verdict and verdict.key not in memory.ever_discarded:
            # A maintainer's summons approves a pattern's reply, which they can foresee, but not a model's.
            reviewed = replace(policy, mode=quieter(policy.mode, "draft"), summons_approves=False)
            planned = _beside(plan_for(policy=reviewed, instead=verdict), own, is_held)
    if waits:
        carry_out(planned)
    return planned


def _verdict(own: Plan, opinion: Opinion, history: History, analysis: Analysis) -> Verdict | None:
    if opinion.finding and opinion.finding.id in history.wrong_patterns:
        return None
    is_follow_up = bool(analysis.investigation.turns)
    verdict = with_opinion(own.verdict, opinion, summoned=bool(history.summonses), is_follow_up=is_follow_up)
    if opinion.move == "hand-over" and own.verdict.reason not in ("handed-over", "solved", "vulnerability"):
        return handed_over(own.verdict, analysis.case, analysis.investigation)
    return None if verdict is own.verdict else verdict


def _unless_worse(planned: Plan, own: Plan) -> Plan:
    return own if planned.decision.reason == "reply-cap" else planned


def _beside(reviewed: Plan, own: Plan, is_held: bool) -> Plan:
    if reviewed.verdict.by != "model":
        return own
    if reviewed.decision.reason in ("approved", "model-spoke"):
        return reviewed
    if reviewed.decision.action not in ("draft", "record"):
        return own
    if reviewed.decision.action == "draft":
        reason = "model-unchecked" if is_held else "model-draft"
        reviewed = replace(reviewed, decision=replace(reviewed.decision, reason=reason))
    return replace(own, state=reviewed.state, proposal=reviewed)
