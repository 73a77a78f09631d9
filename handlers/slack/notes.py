"""Words what people in a thread are told in private. Each note comes with its occasion, so that it is sent once."""

from collections.abc import Iterator
from typing import Literal

from bot.conversation.explanation import explanation
from bot.conversation.notices import CommandNotice, Notice, SecretWarning
from bot.conversation.plan import Plan
from bot.conversation.policy import EXPLANATIONS
from bot.reply.markdown import secret_warning
from bot.verdict import Language
from handlers.slack.outbox import OutboxItem
from handlers.slack.stored_thread import SlackThread
from handlers.slack.wording import HELP, WORDING

Note = tuple[str, OutboxItem]


def of_notice(read: SlackThread, notice: Notice, plan: Plan, workspace_url: str) -> Iterator[Note]:
    language = plan.verdict.language
    wording = WORDING[language]
    if isinstance(notice, SecretWarning):
        yield of_secret(read, notice, language, workspace_url)
    elif isinstance(notice, CommandNotice):
        texts = {
            "help": HELP,
            "explain": explanation(plan),
            "muted": wording.muted,
            "unmuted": wording.unmuted,
            "not-allowed": wording.not_allowed,
            "still-muted": wording.not_posted.format(EXPLANATIONS["muted"]),
            "not-posted": wording.not_posted.format(plan.decision.explanation),
            "use-button": wording.press_wrong,
        }
        yield f"command {notice.command.position}", _item(read, notice.command.author, texts[notice.kind], language)


def of_secret(read: SlackThread, warning: SecretWarning, language: Language, workspace_url: str) -> Note:
    about = WORDING[language].your_message.format(read.address.link(workspace_url, warning.message))
    text = f"{about} {secret_warning(warning.kinds, language)}"
    return f"secret {warning.message} {sorted(warning.kinds)}", _item(
        read, warning.author or "", text, language, "warning"
    )


def of_missing_history(read: SlackThread, language: Language) -> Iterator[Note]:
    for command in read.commands if not read.has_opening else ():
        if command.verb == "look":
            yield f"history {read.address.ts}", _item(read, command.author, WORDING[language].no_history, language)


def of_presses(read: SlackThread, language: Language) -> Iterator[Note]:
    wording = WORDING[language]
    for press in read.actions:
        if press.kind == "escalate":
            text = wording.escalated
        elif press.kind == "fixed":
            text = wording.thanks_for_fixed if read.may_resolve(press.author) else wording.thanks_for_mark
        elif press.kind == "wrong" and not read.is_maintainer(press.author):
            text = wording.doubted if press.author == read.reporter and not read.is_direct else wording.thanks_for_mark
        else:
            continue  # it counts as a command
        yield f"press {press.ts}", _item(read, press.author, text, language)


def _item(
    read: SlackThread, user: str, text: str, language: Language, kind: Literal["note", "warning"] = "note"
) -> OutboxItem:
    # Slack shows a private note in a thread only if the thread has replies.
    under = read.address.ts if read.own or any(message.parent for message in read.messages) else None
    return OutboxItem(kind, user, read.address.channel, text, thread_ts=under, language=language)
