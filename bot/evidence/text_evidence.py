"""The evidence that commands may be built from. One misread character makes a command act on something else."""

import re
from dataclasses import replace

from bot.evidence.extraction import Evidence, extract
from bot.thread import Thread
from knowledge.base import Knowledge
from knowledge.vocabulary import install_fact

# These come from fixed lists, so an image can only choose among them.
_CHOSEN_FACTS = ("product", "distro", "os", "arch", "runtime", "cni", "component")


class TextEvidence:
    """What a thread shows without its images."""

    def __init__(self, thread: Thread, whole: Evidence, knowledge: Knowledge) -> None:
        self.evidence = whole
        self._text: str | None = None
        if any(line.origin == "image" for line in whole.lines):
            typed = extract(_without_images(thread), knowledge)
            chosen = (*_CHOSEN_FACTS, install_fact(whole.product))
            facts = {name: whole.facts[name] for name in chosen if name in whole.facts} | dict(typed.facts)
            # All lines stay, since they also tell whether something crashed.
            seen = replace(whole.seen, facts=facts, signals=typed.seen.signals)
            self.evidence = replace(typed, seen=seen, product=whole.product)
            self._text = "\n".join([*(line.text for line in typed.lines), *facts.values(), *knowledge.components])

    def confirms(self, value: str) -> bool:
        return self._text is None or bool(
            re.search(rf"(?<![A-Za-z0-9-]){re.escape(value)}(?![A-Za-z0-9-])", self._text)
        )


def _without_images(thread: Thread) -> Thread:
    messages = (
        replace(message, attachments=tuple(file for file in message.attachments if file.origin != "image"))
        for message in thread.messages
    )
    return replace(thread, messages=tuple(messages))
