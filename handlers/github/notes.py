"""The bot's comments other than verdicts, as GitHub Markdown. No line may start with a slash, or Prow would run it."""

from collections.abc import Sequence

from bot.conversation.policy import Decision, Policy
from bot.reply.echo import code_block, inline_code, plain_text
from bot.reply.markdown import secret_warning
from bot.reply.phrases import PHRASES
from bot.verdict import Language, Verdict
from handlers.repo_config.loader import RepoConfig
from handlers.repo_config.settings import SETTINGS_PATH

_SIGNATURE = "<sub>I am kubetriage, a bot.</sub>"
_HELP = """\
Write a command on a line of its own.

| Command | Who | Does |
|---|---|---|
| `/kubetriage` | Anyone | Look at this thread again |
| `/kubetriage explain` | Maintainers | Say why I spoke or kept silent |
| `/kubetriage mute` | Maintainers, the reporter | Keep me out of this thread |
| `/kubetriage unmute` | Maintainers; the reporter, for their own mute | Let me back in |
| `/kubetriage wrong` | Maintainers | Withdraw my last reply, and mute me |
| `/kubetriage help` | Maintainers | Show this table |"""


def help_note(rules: RepoConfig) -> str:
    return "\n\n".join([_HELP, *problem_paragraphs(rules.problem, kept=rules.files is not None), _SIGNATURE])


def unchanged_note(earlier: str) -> str:
    return f"I looked again and have nothing to add to [my earlier reply]({earlier}).\n\n{_SIGNATURE}"


def secret_note(kinds: Sequence[str], language: Language) -> str:
    return f"{secret_warning(kinds, language)}\n\n<sub>{PHRASES[language].footer}</sub>"


def explain_note(verdict: Verdict, decision: Decision, policy: Policy, rules: RepoConfig) -> str:
    problem = problem_paragraphs(rules.problem, kept=rules.files is not None)
    return "\n\n".join([explanation(verdict, decision, policy), *problem, _SIGNATURE])


def explanation(verdict: Verdict, decision: Decision, policy: Policy) -> str:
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


def problem_paragraphs(problem: str | None, *, kept: bool) -> list[str]:
    if not problem:
        return []
    meanwhile = "I am using the last good ones" if kept else "I post nothing until they are mended"
    return [f"**`{SETTINGS_PATH}` or the patterns beside it are broken.** {meanwhile}.", code_block(problem)]
