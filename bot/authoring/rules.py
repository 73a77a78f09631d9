"""What a pattern must hold to be safe to post, and what it lacks in Chinese. Loading a pack demands none of this."""

from collections.abc import Iterator

from bot.authoring.draft import PLACEHOLDERS
from knowledge.command_risk import risk_of, risk_of_command
from knowledge.releases import karmada_releases
from knowledge.schema import Outcome, Pattern, Request, Tree, outcomes_of, steps_of


def unfinished(pattern: Pattern) -> Iterator[str]:
    texts = (pattern.title, pattern.cause, *(step.text for step in pattern.fix))
    return (f'it still has the draft\'s text "{text}"' for text in texts if text in PLACEHOLDERS.values())


def unsafe(pattern: Pattern) -> Iterator[str]:
    has_check = False
    for number, step in enumerate(pattern.fix, 1):
        destroys = step.command and risk_of_command(step.command) == "loss"
        if destroys and step.risk == "none":
            yield f"step {number} is destructive, and says `risk: none`"
        if (destroys or step.risk in ("loss", "outage")) and not step.warning:
            yield f"step {number} is destructive or causes an outage, and has no warning"
        if destroys and not has_check:
            yield f"step {number} is destructive, and no read-only step comes before it"
        has_check |= risk_of(step) == "none"
    if pattern.bug and pattern.bug.product == "karmada":
        for release in filter(None, [pattern.bug.introduced, *pattern.bug.fixed]):
            if release not in karmada_releases().tags:
                yield f"{release} is no known release of Karmada"


def untranslated(entry: Pattern | Request | Tree) -> list[str]:
    """The keys that have no Chinese."""
    missing = [f"outcome {number}" for number, each in enumerate(outcomes_of(entry), 1) if _lacks_chinese(each)]
    if isinstance(entry, Request):
        missing += [key for key, chinese in (("text", entry.zh), ("why", entry.zh_why)) if not chinese]
    elif isinstance(entry, Pattern) and entry.kind != "noise":
        missing += [key for key, chinese in (("title", entry.zh_title), ("cause", entry.zh)) if not chinese]
        for number, step in enumerate(steps_of(entry), 1):
            missing += [f"step {number}"] * (not step.zh) + [f"warning {number}"] * bool(
                step.warning and not step.zh_warning
            )
    return missing


def _lacks_chinese(outcome: Outcome) -> bool:
    return bool(outcome.means and not outcome.zh)
