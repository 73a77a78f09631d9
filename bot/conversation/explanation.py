"""Why the bot spoke or kept silent, as Markdown for maintainers."""

from bot.conversation.plan import Plan
from bot.reply.echo import inline_code, plain_text


def explanation(plan: Plan) -> str:
    verdict, decision, policy = plan.verdict, plan.decision, plan.policy
    lines = [
        f"- **Verdict:** `{verdict.outcome}` (`{verdict.reason}`). {plain_text(verdict.explanation)}".rstrip(),
        f"- **Delivery:** {decision.explanation}",
        f"- **Policy:** `{policy.mode}` mode, confidence from {policy.min_confidence:.0%}, "
        f"at most {policy.max_replies} replies",
    ]
    for finding in verdict.findings[:5]:
        lines.append(f"- **{finding.kind.title()}:** {inline_code(finding.id)}, {finding.confidence:.0%}")
        lines += (
            f"  - Message {q.message + 1}, line {q.line}: {inline_code(q.text[:200])}" for q in finding.evidence[:2]
        )
    if verdict.requests:
        lines.append(f"- **Missing:** {', '.join(inline_code(request.id) for request in verdict.requests)}")
    if verdict.facts:
        facts = (f"{plain_text(name.replace('_', ' '))} {inline_code(value)}" for name, value in verdict.facts.items())
        lines.append(f"- **Read from the thread:** {', '.join(facts)}")
    return "\n".join(lines)
