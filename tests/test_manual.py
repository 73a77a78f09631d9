import re
from pathlib import Path

import pytest

from bot.conversation.replay import replay_turns
from bot.thread import Message, Thread
from knowledge.loader import load_knowledge

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "tests/cases/README.md"]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


def test_the_readme_shows_a_real_conversation():
    readme = (ROOT / "README.md").read_text("utf-8")
    said = re.findall(r"(?m)^\*\*Reporter:\*\* (.+)\n\n((?:>.*\n)+)", readme)
    thread = Thread("Karmada does not start", tuple(Message("reporter", text) for text, _ in said))
    assert len(said) == 3
    for turn, (_, reply) in zip(replay_turns(thread, load_knowledge()), said, strict=True):
        shown = [line.strip("`") for line in re.findall(r"> (.+)", reply)]
        assert turn.posted and [line for line in shown if line not in turn.plan.text] == []
