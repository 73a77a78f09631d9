"""Asks the model about a thread, within the operator's limits. Whatever goes wrong, the patterns' verdict stands."""

import hashlib
import json
import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import UTC, date, datetime
from functools import cached_property, partial
from typing import TYPE_CHECKING

from bot.model.answer import RefusedError, opinion_of
from bot.model.briefing import Briefing, briefing_of
from bot.model.excerpt import tokens_in
from bot.model.occasion import is_worth_consulting
from bot.model.opinion import AnswerCache, Opinion
from bot.model.prompt import Messages, messages_of
from bot.sources.docs_index import DocsIndex
from bot.sources.lookup import is_about
from bot.sources.query import Embed
from bot.telemetry import metrics
from bot.triage import Analysis
from bot.verdict import Verdict
from handlers.settings import Consent, ModelSettings

if TYPE_CHECKING:
    from bot.store.database import Database
    from handlers.model.client import Client

log = logging.getLogger(__name__)

Docs = Callable[[], tuple[Sequence[DocsIndex], Embed | None]]
Spend = Callable[[date, int], bool]  # counts one call on that day, unless it has had that many

AT_ONCE = 2  # of the four threads that run jobs, so that two are always free for the patterns
_TIMEOUTS_TO_REST, _REST_SECONDS = 3, 300


def consultant_of(
    settings: ModelSettings, database: "Database | None" = None, tell: Callable[[str], None] = log.warning
) -> "Consultant | None":
    """With a database, all replicas share one daily budget, and a restart does not renew it."""
    if not settings.url:
        return None
    if not database:
        return Consultant(settings, None, tell)
    from bot.store.model_answers import spend

    return Consultant(settings, partial(spend, database), tell)


class Consultant:
    def __init__(self, settings: ModelSettings, spend: Spend | None, tell: Callable[[str], None]) -> None:
        """Without `spend`, the daily budget is counted for this process alone."""
        self._settings, self._spend, self._tell = settings, spend or self._spend_here, tell
        self._calls: Counter[date] = Counter()
        self._places = threading.Semaphore(AT_ONCE)
        self._timeouts, self._rests_until = 0, 0.0

    def may_read(self, needs: Collection[Consent]) -> bool:
        return self._settings.may_read.issuperset(needs)

    def consult(self, analysis: Analysis, docs: Docs, own: Verdict | None, cache: AnswerCache | None) -> Opinion | None:
        standing = cache.standing() if cache else None
        if standing is None and not (own and is_worth_consulting(analysis, own, has_docs=True)):
            return None
        indexes, embed = docs()
        if standing is not None:
            return self._checked(standing, briefing_of(analysis, indexes, embed, self._settings.prompt_tokens))
        has_docs = any(is_about(analysis.case, index.corpus.product) for index in indexes)
        if not (own and is_worth_consulting(analysis, own, has_docs=has_docs)):
            return None
        briefing = briefing_of(analysis, indexes, embed, self._settings.prompt_tokens)
        messages = messages_of(briefing)
        request = hashlib.sha256(json.dumps([self._settings.name, messages]).encode()).hexdigest()
        cached = cache.get(request) if cache else None
        if (answer := self._ask(messages, cache) if cached is None else cached) is None:
            return None
        if cache:
            cache.put(request, answer)
        if cached is not None:
            metrics.MODEL_CALLS.labels("cached").inc()
        return self._checked(answer, briefing, is_new=cached is None)

    @cached_property
    def _client(self) -> "Client":
        from handlers.model.client import Client  # openai takes most of a second to import

        return Client(self._settings)

    def _checked(self, answer: str, briefing: Briefing, *, is_new: bool = False) -> Opinion | None:
        try:
            return opinion_of(answer, briefing)
        except RefusedError as refusal:
            if is_new:
                metrics.MODEL_REFUSALS.labels(refusal.reason).inc()
                self._tell(f"The model's answer did not pass the checks ({refusal.reason}), so it is not used.")
            return None

    def _ask(self, messages: Messages, cache: AnswerCache | None) -> str | None:
        if time.monotonic() < self._rests_until:
            self._unanswered("resting", "it keeps running out of time, and is left alone for five minutes")
        elif not self._places.acquire(blocking=False):
            self._unanswered("busy", "it is busy with other threads")
            if cache:
                cache.defer()
        else:
            try:
                if self._spend(datetime.now(UTC).date(), self._settings.calls_per_day):
                    return self._call(messages)
                self._unanswered("over-budget", "today's KUBETRIAGE_MODEL_CALLS_PER_DAY are used up")
            finally:
                self._places.release()
        return None

    def _call(self, messages: Messages) -> str | None:
        from handlers.model.client import ModelError

        try:
            with metrics.MODEL_SECONDS.time():
                completion = self._client.complete(messages)
        except ModelError as error:
            self._timeouts = self._timeouts + 1 if error.result == "timeout" else 0
            if self._timeouts >= _TIMEOUTS_TO_REST:
                self._rests_until = time.monotonic() + _REST_SECONDS
            self._unanswered(error.result, str(error))
            return None
        self._timeouts = 0
        sent = sum(tokens_in(message["content"]) for message in messages)
        metrics.MODEL_CALLS.labels("answered").inc()
        metrics.MODEL_TOKENS.labels("prompt").inc(completion.prompt_tokens or sent)
        metrics.MODEL_TOKENS.labels("answer").inc(completion.answer_tokens or tokens_in(completion.content))
        return completion.content

    def _unanswered(self, result: str, why: str) -> None:
        metrics.MODEL_CALLS.labels(result).inc()
        self._tell(f"The model gave no answer: {why}.")

    def _spend_here(self, day: date, most: int) -> bool:
        self._calls[day] += 1
        return self._calls[day] <= most
