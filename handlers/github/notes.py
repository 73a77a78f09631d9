"""The bot's comments other than verdicts, as GitHub Markdown. No line may start with a slash, or Prow would run it."""

from collections.abc import Sequence

from bot.conversation.explanation import explanation
from bot.conversation.plan import Plan
from bot.reply import markdown
from bot.reply.echo import code_block
from bot.reply.markdown import secret_warning
from bot.reply.phrases import PHRASES
from bot.verdict import Language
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


def unchanged_note(earlier: str, plan: Plan) -> str:
    return f"{markdown.unchanged_note(plan.verdict, earlier)}\n\n<sub>{PHRASES[plan.verdict.language].footer}</sub>"


def secret_note(kinds: Sequence[str], language: Language) -> str:
    return f"{secret_warning(kinds, language)}\n\n<sub>{PHRASES[language].footer}</sub>"


def explain_note(plan: Plan, rules: RepoConfig) -> str:
    problem = problem_paragraphs(rules.problem, kept=rules.files is not None)
    return "\n\n".join([explanation(plan), *problem, _SIGNATURE])


def problem_paragraphs(problem: str | None, *, kept: bool) -> list[str]:
    if not problem:
        return []
    meanwhile = "I am using the last good ones" if kept else "I post nothing until they are mended"
    return [f"**`{SETTINGS_PATH}` or the patterns beside it are broken.** {meanwhile}.", code_block(problem)]
