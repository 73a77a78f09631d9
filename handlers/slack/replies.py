"""A verdict as a Slack message: the words of the GitHub reply, then buttons and a footer."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from bot.reply.markdown import render_markdown
from bot.reply.marker import Marker
from bot.reply.phrases import PHRASES
from bot.verdict import Language, Verdict
from handlers.slack.blocks import Block, buttons, context, from_markdown
from handlers.slack.marker import as_block_id
from handlers.slack.wording import WORDING


def public_text(verdict: Verdict) -> str:
    """Says nothing of posted secrets, which would point the whole channel to them."""
    return render_markdown(replace(verdict, secrets=()), folded=False)


def reply_blocks(text: str, language: Language, labels: dict[str, str], value: str, hint: str = "") -> list[Block]:
    footer = PHRASES[language].footer
    body = from_markdown(text.rstrip().removesuffix(f"*{footer}*"), WORDING[language].shortened)
    return [*body, *([buttons(labels, value)] if labels else []), context(f"{hint} {footer}".strip())]


def thread_reply(text: str, verdict: Verdict, *, direct: bool) -> list[Block]:
    wording = WORDING[verdict.language]
    labels = {"fixed": wording.fixed, "wrong": wording.wrong} if verdict.outcome == "diagnose" else {}
    if not direct:  # no maintainer can open a direct message
        labels["escalate"] = wording.escalate
    return reply_blocks(text, verdict.language, labels, verdict.key, wording.answer_here if verdict.requests else "")


def marked(blocks: Sequence[Block], marker: Marker) -> tuple[list[Block], Marker]:
    digest = hashlib.sha256(json.dumps(blocks).encode()).hexdigest()[:12]
    marker = msgspec.structs.replace(marker, digest=digest)
    return [*blocks[:-1], blocks[-1] | {"block_id": as_block_id(marker)}], marker
