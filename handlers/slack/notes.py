"""What the people in a thread are told in private. Each note comes with its occasion, so that it is sent once."""

from collections.abc import Iterator
from typing import Literal

from bot.conversation.commands import Command
from bot.conversation.policy import EXPLANATIONS, Decision
from bot.redaction import redacted_kinds
from bot.reply.markdown import secret_warning
from bot.store.chat import ChatMessage
from bot.verdict import Language
from handlers.slack.conversation import Conversation
from handlers.slack.outbox import OutboxItem
from handlers.slack.split_pastes import continues
from handlers.slack.wording import HELP, WORDING

Note = tuple[str, OutboxItem]


def _secrets_in(message: ChatMessage) -> tuple[str, ...]:
    in_files = (each.text or "" for file in message.files for each in file.contents or ())
    return redacted_kinds("\n".join([message.body, *in_files]))


class Notes:
    def __init__(self, conversation: Conversation, language: Language) -> None:
        self._conversation = conversation
        self._language = language
        self._wording = WORDING[language]

    def on_secrets(self, workspace_url: str) -> Iterator[Note]:
        people = self._conversation.people
        found = {message.ts: _secrets_in(message) for message in people}
        for message in (message for message in people if found[message.ts]):
            in_last_piece = {kind for before in people if continues(before, message) for kind in found[before.ts]}
            if kinds := [kind for kind in found[message.ts] if kind not in in_last_piece]:
                about = self._wording.your_message.format(self._conversation.address.link(workspace_url, message.ts))
                text = f"{about} {secret_warning(kinds, self._language)}"
                yield f"secret {message.ts} {sorted(kinds)}", self._item(message.author, text, "warning")

    def on_missing_history(self) -> Iterator[Note]:
        if not self._conversation.has_opening:
            for summons in self._conversation.summonses:
                yield f"history {self._conversation.address.ts}", self._item(summons.author, self._wording.no_history)

    def on_commands(self, decision: Decision, explanation: str) -> Iterator[Note]:
        for command in self._conversation.given_commands:
            if text := self._answer(command, decision, explanation):
                yield f"command {command.position}", self._item(command.author, text)

    def on_presses(self) -> Iterator[Note]:
        conversation, wording = self._conversation, self._wording
        for press in conversation.actions:
            if press.kind == "escalate":
                text = wording.escalated
            elif press.kind == "fixed":
                text = wording.thanks_for_fixed if conversation.may_resolve(press.author) else wording.thanks_for_mark
            elif press.kind == "wrong" and not conversation.is_maintainer(press.author):
                waits = press.author == conversation.reporter and not conversation.is_direct
                text = wording.doubted if waits else wording.thanks_for_mark
            else:
                continue  # it counts as a command
            yield f"press {press.ts}", self._item(press.author, text)

    def _answer(self, command: Command, decision: Decision, explanation: str) -> str | None:
        wording = self._wording
        if command.verb == "help":
            return HELP
        if self._conversation.is_direct and command.verb in ("explain", "wrong"):  # there is no maintainer to ask
            return explanation if command.verb == "explain" else wording.press_wrong
        if command not in self._conversation.commands:
            return wording.not_posted.format(EXPLANATIONS["muted"]) if command.verb == "look" else wording.not_allowed
        if command.verb == "look":
            unanswered = decision.action not in ("post", "refer") and decision.reason != "silent"
            is_due = unanswered and command in self._conversation.summonses
            return wording.not_posted.format(decision.explanation) if is_due else None
        return {"explain": explanation, "unmute": wording.unmuted}.get(command.verb, wording.muted)

    def _item(self, user: str, text: str, kind: Literal["note", "warning"] = "note") -> OutboxItem:
        conversation = self._conversation
        # Slack shows a private note in a thread only if the thread has replies.
        under = conversation.address.ts if conversation.own or any(m.parent for m in conversation.messages) else None
        return OutboxItem(kind, user, conversation.address.channel, text, thread_ts=under, language=self._language)
