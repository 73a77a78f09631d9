"""The dialog that `/kubetriage` opens for long text and files."""

from typing import Any

from bot.errors import InputError
from bot.redaction import mask
from handlers.slack.blocks import plain
from handlers.slack.markup import from_rich_text
from handlers.slack.outbox import OutboxItem
from handlers.slack.payloads import SlashCommand, Submission
from handlers.slack.transcript import stored_file

DIALOG = "paste"
TEXT_FIELD = "text"


def dialog(command: SlashCommand) -> dict[str, Any]:
    return {
        "type": "modal",
        "callback_id": DIALOG,
        "private_metadata": f"{command.channel_id} {command.response_url}",
        "title": plain("Triage an error"),
        "submit": plain("Triage"),
        "blocks": [
            # A plain text input would stop at 3,000 characters.
            _field(TEXT_FIELD, "Error, log or describe output", {"type": "rich_text_input", "focus_on_load": True}),
            _field("files", "Logs or manifests, as text files", {"type": "file_input", "max_files": 10}),
        ],
    }


def submitted(submission: Submission) -> OutboxItem:
    """Raises InputError with words for the person at the dialog."""
    inputs = [each for field in submission.view.state.values.values() for each in field.values()]
    text = mask(from_rich_text(each.rich_text_value for each in inputs if each.rich_text_value))
    files = tuple(stored_file(file) for each in inputs for file in each.files or ())
    if not text.strip() and not files:
        raise InputError("Paste an error or a log, or choose a file.")
    channel, _, response_url = submission.view.private_metadata.partition(" ")
    return OutboxItem("paste", submission.user.id, channel, text, files, response_url)


def _field(name: str, label: str, element: dict[str, Any]) -> dict[str, Any]:
    element = element | {"action_id": name}
    return {"type": "input", "block_id": name, "optional": True, "label": plain(label), "element": element}
