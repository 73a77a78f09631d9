"""When a model is worth its cost: not where the patterns are certain, and not where nobody wants an answer."""

from bot.triage import Analysis
from bot.verdict import CERTAIN, Verdict

_PLAINLY = 0.9  # the classifier's probability from which its word is taken
_SETTLED = ("vulnerability", "solved", "awaiting-reporter", "next-step", "command-mended")


def is_worth_consulting(analysis: Analysis, own: Verdict, *, has_docs: bool) -> bool:
    """`own` is the patterns' verdict."""
    case, purpose = analysis.case, analysis.purpose
    if own.reason in _SETTLED or analysis.purpose.kind == "vulnerability":
        return False
    if own.outcome == "diagnose" and case.candidates[0].printed and own.findings[0].confidence >= CERTAIN:
        return False
    if own.reason == "question-answered" and (own.answers or own.requests):
        return False  # from release facts or a request's command, and not from a search
    if analysis.investigation.turns:
        return _rules_fall_short(analysis, own)
    if own.outcome == "silent" and purpose.kind != "failure":
        is_plain = purpose.declared or purpose.probability >= _PLAINLY
        if purpose.kind == "question":
            return has_docs or bool(case.candidates) or not is_plain
        return not is_plain
    return bool(case.evidence.lines)


def _rules_fall_short(analysis: Analysis, own: Verdict) -> bool:
    turn = analysis.investigation.turns[-1]
    if turn.follow_up.status in ("acknowledged", "waiting") and not turn.pastes:
        return False
    if turn.follow_up.status == "unsure" or turn.follow_up.questions or turn.replied_to.marker.by == "model":
        return True
    follows_a_check = bool(turn.conclusions) and own.reason != "handed-over"
    return not follows_a_check and (own.outcome != "silent" or bool(turn.pastes))
