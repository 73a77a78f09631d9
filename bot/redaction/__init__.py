"""Two defences against repeating a secret.

`redact` replaces what is probably a secret by `[redacted KIND]`, before a text is analysed. `mask` also replaces what
only might be one by `[masked]`, in text that is quoted, stored or sent to a model. Only the first warns the poster.

Time is linear in the text: in every expression of this package, a repeat is bounded, or consumes what it scans, or can
start only once for each run of its characters.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import lru_cache

from bot.interruption import checkpoint
from bot.redaction.assignments import find_assigned_secrets
from bot.redaction.encoded import find_encoded_secrets
from bot.redaction.labelled import find_labelled_secrets
from bot.redaction.masking import MASKED, find_suspects
from bot.redaction.pem import find_private_keys
from bot.redaction.secret_objects import find_secret_data
from bot.redaction.shapes import find_shaped_secrets
from bot.redaction.spans import MARKER, Span, merged
from bot.redaction.view import View, views_of
from bot.thread import Attachment, Message, Thread

__all__ = [
    "mask",
    "mask_attachment",
    "mask_thread",
    "mask_values",
    "redact",
    "redact_thread",
    "redacted_kinds",
]

# Where two finders claim the same text, the earlier one names its kind.
_FINDERS = (
    find_private_keys,
    find_shaped_secrets,
    find_encoded_secrets,
    find_assigned_secrets,
    find_secret_data,
    find_labelled_secrets,
)
# A marker can change how its neighbours read, so the search repeats until it finds nothing.
_MAX_PASSES = 5
_LINE_CONTENT = re.compile(r"[^\s>][^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*")


def redact(text: str) -> str:
    """The text without its secrets, on as many lines as before."""
    text = text.encode("utf-8", "replace").decode()  # JSON can spell half a character, which no later step can take
    for _ in range(_MAX_PASSES):
        spans = next(filter(None, map(_secrets_in, views_of(text))), None)
        if not spans:
            break
        text = _replaced(text, [(start, end, f"[redacted {kind}]") for start, end, kind in spans])
    return text


def mask(text: str) -> str:
    """Redacted, and without any unexplained random-looking word or user part of an address. Lines are kept."""
    text = redact(text)
    view = View(text)
    suspects = merged([Span(*span, "secret") for span in view.in_original(list(find_suspects(view.text)))])
    return _replaced(text, [(start, end, MASKED) for start, end, _ in suspects])


def mask_values(values: Mapping[str, str]) -> dict[str, str]:
    """For values that were read out of redacted text. Their names stand in for the words that were around them."""
    return {name: _masked_value(name, value) for name, value in values.items()}


@lru_cache(maxsize=2048)  # each step of a reply is filled from the same facts
def _masked_value(name: str, value: str) -> str:
    context, view = f"{name.replace('_', ' ')} ", View(value)
    suspects = merged([Span(*span, "secret") for span in find_suspects(context + view.text)])
    inside = [(max(0, start - len(context)), end - len(context)) for start, end, _ in suspects if end > len(context)]
    return _replaced(value, [(start, end, MASKED) for start, end in view.in_original(inside)])


def redacted_kinds(text: str) -> tuple[str, ...]:
    """The kinds of secret that `redact` took out of this text, each once, in order of appearance."""
    return tuple(dict.fromkeys(MARKER.findall(text)))


def redact_thread(thread: Thread) -> Thread:
    return _thread_through(redact, thread)


def mask_thread(thread: Thread) -> Thread:
    return _thread_through(mask, thread)


def mask_attachment(attachment: Attachment) -> Attachment:
    return _attachment_through(mask, attachment)


def _thread_through(clean: Callable[[str], str], thread: Thread) -> Thread:
    def cleaned(message: Message) -> Message:
        files = tuple(_attachment_through(clean, file) for file in message.attachments)
        return replace(message, body=clean(message.body), attachments=files)

    return replace(thread, title=clean(thread.title), messages=tuple(map(cleaned, thread.messages)))


def _attachment_through(clean: Callable[[str], str], file: Attachment) -> Attachment:
    return replace(file, name=clean(file.name), url=file.url and clean(file.url), text=file.text and clean(file.text))


def _secrets_in(view: View) -> list[Span]:
    checkpoint()
    spans = merged([span for find in _FINDERS for span in find(view.text)])
    places = view.in_original([(span.start, span.end) for span in spans])
    return [Span(*place, span.kind) for place, span in zip(places, spans, strict=True)]


def _replaced(text: str, changes: list[tuple[int, int, str]]) -> str:
    pieces = []
    position = 0
    for start, end, marker in changes:
        pieces += [text[position:start], _LINE_CONTENT.sub(marker, text[start:end])]
        position = end
    return "".join([*pieces, text[position:]])
