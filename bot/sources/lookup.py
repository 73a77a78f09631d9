"""Looks one thread up in every source that has an index."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import error_lines, message_of
from bot.sources.answers import Found
from bot.sources.docs_index import DocsIndex
from bot.sources.docs_search import LINKED, Ranking, search
from bot.sources.faq import Faq, worded_alike
from bot.sources.query import Embed, Query, query_of
from bot.verdict import Source

_WORTH_A_LOOK = 0.2  # below this confidence, the links would only waste a maintainer's time
_WORTH_A_LINK = 0.01
_LAST_ERRORS = 5


def look_up(case: Case, indexes: Sequence[DocsIndex], embed: Embed | None, faq: Faq | None, message: int = 0) -> Found:
    query, embed = query_of(case, message), embed and _remembering(embed)
    ranking = best_ranking(indexes, query, embed)
    worthwhile = ranking.candidates if ranking.confidence >= _WORTH_A_LOOK else ()
    suggestion, is_sure = faq.suggestion(case, query, embed) if faq and embed else (None, False)
    return Found(
        pages=tuple(each.source for each in worthwhile if each.probability >= _WORTH_A_LINK),
        pages_are_sure=ranking.confidence >= ranking.bar,
        fix=_fix(case, query_of(case) if message else query, indexes),
        suggestion=suggestion if is_sure else worded_alike(case) or suggestion,
        suggestion_is_sure=is_sure,
    )


def best_ranking(indexes: Iterable[DocsIndex], query: Query, embed: Embed | None, limit: int = LINKED) -> Ranking:
    """Of the source that is surest, because each one's probabilities are only about its own pages."""
    rankings = (search(index, query, embed, limit) for index in indexes)
    return max(rankings, key=lambda each: each.confidence - each.bar, default=Ranking())


def is_about(case: Case, product: str) -> bool:
    """A thread without a repository was pasted by someone who chose these docs."""
    return product in ("", case.evidence.facts["product"]) or not case.thread.repo


def _fix(case: Case, query: Query, indexes: Sequence[DocsIndex]) -> Source | None:
    facts = case.evidence.facts
    for index in indexes:
        if index.corpus.fixes and (version := facts.get(f"{index.corpus.product or facts['product']}_version")):
            errors = [message_of(error.text) for error in error_lines(case)[-_LAST_ERRORS:]]
            if fix := index.release_notes.fix_for(query, errors, version):
                return fix
    return None


def _remembering(embed: Embed) -> Embed:
    """Every search embeds the same question."""
    one = cache(lambda text: embed([text])[0])
    return lambda texts: np.array([one(text) for text in texts], np.float32)
