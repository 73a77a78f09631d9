"""Chooses what a model is shown besides the thread. Its answer may point only to these."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from bot.diagnosis.basics import basic_requests
from bot.diagnosis.case import Case
from bot.diagnosis.findings import finding_of
from bot.diagnosis.ranking import Candidate
from bot.diagnosis.requests import distinct, next_requests, open_requests, voted
from bot.model.excerpt import Part, excerpt_of
from bot.model.vocabulary import vocabulary_of
from bot.redaction import mask, mask_values
from bot.sources.docs_index import DocsIndex
from bot.sources.docs_search import search, table_of_contents
from bot.sources.lookup import is_about
from bot.sources.query import Embed, Query, query_of
from bot.triage import Analysis
from bot.verdict import Finding, Request, Source
from knowledge.matcher import Fired, Hit
from knowledge.schema import Pattern

_THREAD_SHARE = 0.4  # of the budget, at most
_FIRED, _PATTERNS, _REQUESTS = 3, 6, 10
_PAGES_FOR_A_FAILURE, _PAGES_FOR_A_QUESTION = 3, 8
_SURELY_A_FAILURE = 0.9
_QUERY_CHARACTERS = 4000


@dataclass(frozen=True)
class Page:
    source: Source
    text: str = ""  # the passage that the search found
    headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Briefing:
    analysis: Analysis
    budget: int  # tokens
    title: str
    parts: Sequence[Part]
    facts: Mapping[str, str]
    patterns: Mapping[str, Finding]  # those that fired come first, and have evidence or not as the expression had it
    fired: frozenset[str]
    requests: Mapping[str, Request]
    hits: Mapping[str, Page] = field(default_factory=dict)  # by the name that the model uses, best first
    contents: Mapping[str, Page] = field(default_factory=dict)


def briefing_of(analysis: Analysis, indexes: Sequence[DocsIndex], embed: Embed | None, budget: int) -> Briefing:
    case = analysis.case
    title, parts = mask(case.thread.title)[:300], excerpt_of(case.thread, int(budget * _THREAD_SHARE))
    fired = [each for each in case.candidates if each.pattern.kind == "cause"][:_FIRED]
    words = "\n".join([title, *(line.text for part in reversed(parts) for line in part.lines)])[:_QUERY_CHARACTERS]
    near = (Candidate(Fired(each, Hit(), False), 0, False, (True, 0, 0), False) for each in _near(case, words, fired))
    candidates = [*fired, *islice(near, (_PATTERNS if analysis.purpose.wants_help else _FIRED) - len(fired))]
    names = [*voted(case), *basic_requests(case), *(name for each in candidates for name in each.pattern.ask[:1])]
    asked = analysis.investigation.requests
    requests = (each for each in (*next_requests(case), *open_requests(names, case)) if each.id not in asked)
    hits, contents = _pages(analysis, indexes, embed)
    return Briefing(
        analysis,
        budget,
        title,
        parts,
        facts=mask_values({name: value for name, value in sorted(case.evidence.facts.items()) if name != "output"}),
        patterns={each.pattern.id: finding_of(each, case) for each in candidates},
        fired=frozenset(each.pattern.id for each in fired),
        requests={each.id: each for each in distinct(requests, _REQUESTS)},
        hits=hits,
        contents=contents,
    )


def _near(case: Case, words: str, fired: Sequence[Candidate]) -> Iterator[Pattern]:
    taken = {*case.dismissed, *(each.pattern.id for each in fired)}
    is_karmada = case.evidence.facts["product"] == "karmada"
    nearest = vocabulary_of(case.knowledge).nearest(words)
    return (each for each in nearest if each.id not in taken and (is_karmada or not each.id.startswith("karmada")))


def _pages(
    analysis: Analysis, indexes: Sequence[DocsIndex], embed: Embed | None
) -> tuple[dict[str, Page], dict[str, Page]]:
    """A search misses what is put in other words, so whatever may be a question also gets the table of contents."""
    case, purpose = analysis.case, analysis.purpose
    is_failure = purpose.kind == "failure" and purpose.probability >= _SURELY_A_FAILURE
    query, asks_later = query_of(case), [turn for turn in analysis.investigation.turns[-1:] if turn.follow_up.questions]
    if asks_later:
        query, is_failure = Query(asks_later[0].words[:300], query.title), False
    hits: dict[str, tuple[float, Page]] = {}
    contents: dict[str, Page] = {}
    limit = _PAGES_FOR_A_FAILURE if is_failure else _PAGES_FOR_A_QUESTION
    for index in (each for each in indexes if is_about(case, each.corpus.product)):
        pages = {page.path: page for page in index.corpus.pages}
        for found in search(index, query, embed, limit).candidates:
            page = pages[found.source.path]
            headings = dict.fromkeys(mask(each.headings[-1]) for each in page.passages if each.headings)
            hits.setdefault(page.key, (found.probability, Page(found.source, found.text, tuple(headings))))
        for source in () if is_failure else table_of_contents(index, case.language):
            contents.setdefault(pages[source.path].key, Page(source))
    best = sorted(hits, key=lambda name: -hits[name][0])[:limit]
    return {name: hits[name][1] for name in best}, contents
