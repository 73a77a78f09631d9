"""The messages for a model. They depend only on the briefing, so the same thread gives the same bytes."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files

from bot.model.briefing import Briefing, Page
from bot.model.excerpt import Part, tokens_in
from bot.redaction import mask
from bot.reply.marker import Marker
from bot.verdict import MODEL_PREFIX, Finding

Messages = list[dict[str, str]]

INSTRUCTIONS = files("bot.model").joinpath("instructions.md").read_text(encoding="utf-8")

_IN_CHINESE = """\
The reporter writes Chinese. Besides the English, give "zh_title" and "zh" (the cause) in the diagnosis, and "zh" in \
each step and each request of your own. Write "answer" in Chinese."""
_FOLLOW_UP = """\
This is a conversation: respond to the reporter's last message, and never repeat a cause or a request. If it asks \
something about the advice, use "answer" with up to four sentences, which need no page. If it needs no reply, use \
"silent". If you have nothing sound left to offer or to ask, use the move "hand-over", which calls a maintainer."""
_NO_TITLE = "It was pasted or written in a chat, and has no title."


def messages_of(briefing: Briefing) -> Messages:
    """The thread has its share of the budget. The lists take what is left, and lose their last entries first."""
    case = briefing.analysis.case
    thread = "\n".join(_thread(briefing))
    closing = [*[_FOLLOW_UP] * bool(briefing.analysis.investigation.turns), *[_IN_CHINESE] * (case.language == "zh")]
    room = briefing.budget - tokens_in(INSTRUCTIONS + thread + "".join(closing)) - 100  # for the headings
    sections = []
    for heading, entries, share in (
        ("Facts that were parsed from it", (f"{name}: {value[:80]}" for name, value in briefing.facts.items()), 0.1),
        ("State of the investigation", _state(briefing), 0.15),
        ("Patterns", (_pattern(each, each.id in briefing.fired) for each in briefing.patterns.values()), 0.35),
        ("Requests", (_entry(each.id, each.text, each.command) for each in briefing.requests.values()), 0.25),
        ("Docs: search results", (_hit(name, page) for name, page in briefing.hits.items()), 0.5),
        ("Docs: table of contents (a page's name is FOLDER/PAGE)", _contents(briefing.contents), 1),
    ):
        if text := _within(entries, int(room * share)):
            sections.append(f"# {heading}\n{text}")
            room -= tokens_in(text)
    content = "\n\n".join([thread, *sections, *closing, "Answer with the JSON object."])
    return [{"role": "system", "content": INSTRUCTIONS}, {"role": "user", "content": content}]


def _within(entries: Iterable[str], budget: int) -> str:
    kept = []
    for entry in entries:
        if tokens_in(entry) <= budget:
            kept.append(entry)
            budget -= tokens_in(entry)
    return "\n".join(kept)


def _thread(briefing: Briefing) -> Iterator[str]:
    thread = briefing.analysis.thread
    yield f"# Thread in {_short(mask(thread.repo), 140)}" if thread.repo else "# Thread"
    yield f"Title:\n| {_short(briefing.title, 300)}" if briefing.title else _NO_TITLE
    replies = {turn.message: turn.replied_to.marker for turn in briefing.analysis.investigation.turns}
    last = None
    for part in briefing.parts:
        if (marker := replies.get(part.message)) and marker != last:
            yield f"## You {_reply(marker)}"
            last = marker
        yield from _part(part)


def _part(part: Part) -> Iterator[str]:
    notes = ", ".join(filter(None, [part.note, "some lines are left out" * part.is_cut]))
    yield f"## {'File from' if part.file else 'Message from'} the {part.role}" + (f" ({notes})" if notes else "")
    yield from [f"| Name: {part.file}"] if part.file else []
    yield from (f"| {line.text}" for line in part.lines)


def _reply(marker: Marker) -> str:
    said = [f"named the cause {marker.pattern}"] if marker.pattern else []
    said += [f"asked for {', '.join(marker.requests)}"] if marker.requests else []
    return " and ".join(said) or "replied"


def _state(briefing: Briefing) -> Iterator[str]:
    state, patterns = briefing.analysis.investigation, briefing.analysis.case.knowledge.patterns
    for name in dict.fromkeys([*state.offered, *state.dismissed]):
        if pattern := patterns.get(name):
            standing = f"no longer in play: {state.dismissed[name]}" if name in state.dismissed else "offered"
            steps = "".join(f" Step: {_short(step.text, 160)}" for step in pattern.fix[:4] if name in state.offered)
            yield f"- Cause {name} ({standing}): {pattern.title}.{steps}"
    yield from (
        f"- Request {name}: {each}" for name, each in state.requests.items() if not name.startswith(MODEL_PREFIX)
    )
    yield from ["- The thread has been handed over to a maintainer."] * state.handed_over


def _pattern(finding: Finding, fired: bool) -> str:
    how = "its expression matches the thread" if fired else "only shares words"
    steps = (_entry("Step", _short(step.text, 170), step.command) for step in finding.fix[: 3 if fired else 1])
    head = f"- {finding.id} ({finding.category}; {how}): {finding.title}. {_short(finding.cause, 350)}"
    return "\n  ".join([head, *steps])


def _entry(name: str, text: str, command: str | None) -> str:
    return f"- {name}: {text}" + (f" `{command}`" if command and len(command) < 160 and "\n" not in command else "")


def _hit(name: str, page: Page) -> str:
    sections = f"\n  Sections: {_short('; '.join(page.headings), 350)}" if page.headings else ""
    return f"- {name}: {_short(page.source.title, 120)}\n  Passage: {_short(page.text, 300)}{sections}"


def _contents(names: Iterable[str]) -> Iterator[str]:
    """By folder, and the large folders last: those are references, and the first to go when room is short."""
    folders = defaultdict(list)
    for name in names:
        folders[posixpath.dirname(name)].append(posixpath.basename(name))
    for folder in sorted(folders, key=lambda folder: (len(folders[folder]) > 15, folder)):
        yield f"{folder}/: {', '.join(folders[folder])}"


def _short(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most]}…"
