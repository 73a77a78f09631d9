"""A verdict as GitHub Markdown: cause, evidence and first steps on the first screen, the rest folded."""

import re
from collections.abc import Iterator, Sequence
from textwrap import indent

from bot.reply.echo import code_block, inline_code
from bot.reply.phrases import PHRASES, Phrases
from bot.reply.sentences import say
from bot.reply.sources import quiet_link, source_blocks
from bot.verdict import CERTAIN, KARMADA_KUBECONFIG, MODEL_PREFIX, Finding, Language, Request, Step, Verdict

_OPEN_STEPS = 4
_MAX_REFERENCES = 3
_WARNED_KINDS = re.compile(r"^> \*\*[^(（\n]*[(（]([^)）\n]+)", re.MULTILINE)


def render_markdown(verdict: Verdict, *, folded: bool = True) -> str:
    """Empty for silence. Without `folded` there is no HTML."""
    phrases = PHRASES[verdict.language]
    if verdict.reason == "vulnerability":
        blocks = [phrases.vulnerability]
    elif verdict.outcome == "silent":
        return ""
    else:
        body = _hand_over if verdict.reason == "handed-over" else _questions
        blocks = [*verdict.answers, *(_diagnosis if verdict.outcome == "diagnose" else body)(verdict, phrases, folded)]
        blocks += verdict.notes
        if any(KARMADA_KUBECONFIG in block for block in blocks):
            blocks.append(phrases.kubeconfig_gap)
        blocks += source_blocks(verdict)
        if verdict.findings and not verdict.findings[0].id.startswith(MODEL_PREFIX):
            blocks += _fold(phrases.details, ["\n".join(_source(each, phrases) for each in verdict.findings)], folded)
    if verdict.secrets:
        blocks.insert(0, f"> {secret_warning(verdict.secrets, verdict.language)}")
    return "\n\n".join([*blocks, f"<sub>{phrases.footer}</sub>" if folded else f"*{phrases.footer}*"]) + "\n"


def secret_warning(kinds: Sequence[str], language: Language) -> str:
    phrases = PHRASES[language]
    return f"**{phrases.warning}** {phrases.secret.format(', '.join(kinds))}"


def unchanged_note(verdict: Verdict, earlier: str) -> str:
    """The answer to a summons that finds nothing new. `earlier` is the address of the reply that still stands."""
    note = PHRASES[verdict.language].unchanged.format(earlier)
    return f"{note} {say('still-handed-over', verdict.language)}" if verdict.reason == "handed-over" else note


def secrets_warned_of(reply: str) -> tuple[str, ...]:
    """The kinds that the warning in a rendered reply names. The markers of release 1 do not list them."""
    return tuple(kind for kinds in _WARNED_KINDS.findall(reply) for kind in kinds.split(", "))


def _diagnosis(verdict: Verdict, phrases: Phrases, folded: bool) -> Iterator[str]:
    best, *others = verdict.findings
    is_new = verdict.reason != "next-step"
    if is_new:
        yield f"**{(phrases.cause if best.confidence >= CERTAIN else phrases.likely_cause).format(_title(best))}**"
        yield best.translation or best.cause
        yield from _evidence(best, phrases)
    steps = [_step(f"{number}. ", step, phrases, confirm=not is_new) for number, step in enumerate(best.fix, 1)]
    shown = len(steps) if len(steps) <= _OPEN_STEPS + 1 else _OPEN_STEPS
    if steps and is_new:
        yield f"**{phrases.fix}**"
    yield from steps[:shown]
    if steps[shown:]:
        yield from _fold(phrases.more_steps, steps[shown:], folded)
    if best.verify and is_new:
        yield _step(
            "",
            Step(f"**{phrases.verify}** {best.verify.translation or best.verify.text}", best.verify.command),
            phrases,
        )
    for other in others:
        yield f"**{phrases.also}** {_title(other)}. {other.translation or other.cause}"
    if verdict.requests:
        yield from [phrases.confirm if is_new else phrases.if_it_persists, *_requests(verdict.requests, phrases)]


def _questions(verdict: Verdict, phrases: Phrases, _folded: bool) -> Iterator[str]:
    symptom = next((finding for finding in verdict.findings if finding.kind == "symptom"), None)
    suspects = [finding for finding in verdict.findings if finding.kind == "cause"]
    if symptom:
        yield symptom.translation or symptom.cause
    if suspects:
        yield "\n".join(
            [phrases.suspects, *(f"- **{_title(each)}.** {each.translation or each.cause}" for each in suspects)]
        )
    if verdict.requests:
        asking = phrases.ask_many if verdict.requests[1:] else phrases.ask_one
        yield {"question-answered": phrases.here_is_how, "command-mended": phrases.try_this}.get(verdict.reason, asking)
        yield from _requests(verdict.requests, phrases)
    elif not verdict.answers and verdict.reason != "question-answered":
        yield phrases.nothing_to_ask


def _hand_over(verdict: Verdict, _phrases: Phrases, _folded: bool) -> Iterator[str]:
    yield say("hand-over", verdict.language) + (say("so-far", verdict.language) if verdict.summary else "")
    if verdict.summary:
        yield "\n".join(f"- {item}" for item in verdict.summary)


def _title(finding: Finding) -> str:
    return finding.title_translation or finding.title


def _evidence(finding: Finding, phrases: Phrases) -> Iterator[str]:
    if not finding.evidence:
        return
    first = finding.evidence[0]
    if first.file:
        where = phrases.from_image if first.origin == "image" else phrases.from_file
        yield where.format(inline_code(first.file), first.line)
    yield code_block("\n".join(quote.text for quote in finding.evidence), "text")


def _requests(requests: Sequence[Request], phrases: Phrases) -> Iterator[str]:
    for number, request in enumerate(requests, 1):
        step = Step(f"{request.text} {request.why}".strip(), request.command)
        yield _step(f"{number}. " if requests[1:] else "", step, phrases)


def _step(marker: str, step: Step, phrases: Phrases, *, confirm: bool = False) -> str:
    parts = [step.translation or step.text]
    if step.warning:
        parts.append(f"**{phrases.warning}** {step.warning_translation or step.warning}")
    if step.command:
        parts.append(code_block(step.command, "sh"))
    if confirm and step.confirm:
        parts.append(f"{phrases.verify} {step.confirm}")
    return marker + indent("\n\n".join(parts), " " * len(marker)).lstrip()


def _source(finding: Finding, phrases: Phrases) -> str:
    links = (f"[{number}]({quiet_link(url)})" for number, url in enumerate(finding.references[:_MAX_REFERENCES], 1))
    english = f" ({finding.title})" if finding.title_translation else ""  # for maintainers who read no Chinese
    return f"- {phrases.pattern} `{finding.id}`{english}" + (f": {', '.join(links)}" if finding.references else "")


def _fold(summary: str, blocks: list[str], folded: bool) -> list[str]:
    return [f"<details><summary>{summary}</summary>", *blocks, "</details>"] if folded else blocks
