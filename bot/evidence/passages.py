"""Chooses the parts of a thread that are evidence, and puts them in order of precedence."""

from dataclasses import replace

from bot.evidence.cleaning import clean_text, normalise_line
from bot.evidence.lines import Line, Passage, read_passage
from bot.evidence.quotations import EarlierText
from bot.thread import Attachment, Message, Thread


def evidence_passages(thread: Thread) -> list[Passage]:
    """Bystanders' output, then the reporter's title and messages.

    What maintainers and bots post is never evidence: their output is not from the reporter's system.
    """
    others: list[Passage] = []
    title = normalise_line(clean_text(thread.title))
    own = [Passage([Line(title, title, 0, 0, prose=True)] if title else [], [], 0)]
    earlier = EarlierText()
    for position, message in enumerate(thread.messages):
        if message.role == "reporter":
            passage = read_passage(message.body, position, earlier)
            own += [_with_unread_images(passage, message), *_attached(message, position)]
        elif message.role == "other":
            lines = read_passage(message.body, position, earlier).lines
            others.append(Passage([line for line in lines if not line.prose], [], 0))
        earlier.add(message.body)
    return others + own


def _attached(message: Message, position: int) -> list[Passage]:
    return [Passage(_file_lines(file, position), [], 0) for file in message.attachments if file.text]


def _file_lines(file: Attachment, position: int) -> list[Line]:
    text = file.text or ""
    numbers = file.numbers[-text.count("\n") - 1 :]  # a thread that is too long loses the start of a file
    is_output = bool(file.source or file.numbers) or file.origin == "image"
    return [
        replace(
            line,
            number=numbers[line.number - 1] if line.number <= len(numbers) else line.number,
            prose=line.prose and not is_output,
            file=file.name,
            origin=file.origin,
            source=file.source,
        )
        for line in read_passage(text, position).lines
    ]


def _with_unread_images(passage: Passage, message: Message) -> Passage:
    """An image may be in the text, among the attachments, or both."""
    images = [file for file in message.attachments if file.origin == "image"]
    return replace(passage, images=max(passage.images, len(images)) - sum(bool(file.text) for file in images))
