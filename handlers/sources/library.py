"""Everything that one process can look a thread up in. Nothing is loaded until a thread needs it."""

import logging
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from bot.errors import InputError
from bot.sources.answers import is_worth_looking_up
from bot.triage import NO_ADVICE, Advice, Advisor, Analysis
from handlers.sources.embedding import Embedder, find_model
from handlers.sources.places import fetched_docs_folders
from knowledge.base import Knowledge

if TYPE_CHECKING:  # numpy and the rest would double the time of a cold diagnosis
    from bot.sources.docs_index import DocsIndex
    from bot.sources.faq import Faq
    from handlers.model.consultant import Consultant
    from handlers.settings import Consent
    from handlers.sources.files import DocsFiles
    from handlers.sources.kept_index import KeptIndex

log = logging.getLogger(__name__)

MoreDocs = Callable[[Analysis], Sequence["DocsIndex"]]


class Library:
    def __init__(
        self,
        folders: Sequence[Path] = (),
        embeddings: str | None = None,
        *,
        model: "Consultant | None" = None,
        live: bool = False,
        tell: Callable[[str], None] = log.warning,
    ) -> None:
        """Without `folders`, it has what `kubetriage docs fetch` brought. A `live` one follows their changes."""
        self.folders = list(dict.fromkeys(folder.resolve() for folder in folders or fetched_docs_folders()))
        self.tell, self.model = tell, model
        self._embedder, self._is_tried = find_model(embeddings), False
        self._live = live
        self._lock, self._faq_lock = threading.RLock(), threading.Lock()
        self._kept: list[KeptIndex] | None = None
        self._faqs: WeakKeyDictionary[Knowledge, Faq] = WeakKeyDictionary()

    def advisor(self, more: MoreDocs | None = None, needs: "Collection[Consent] | None" = None) -> Advisor:
        """`more` gives the docs that only this audience may see.

        `needs` are the operator's consents without which the model may not read the threads. With None it never does.
        """

        def advise(analysis: Analysis) -> Advice:
            case, message = analysis.case, analysis.asked_in
            if not (self.folders or more or self._embedder) or not is_worth_looking_up(case, analysis.purpose, message):
                return NO_ADVICE
            from bot.sources.lookup import is_about, look_up

            indexes = [*(more(analysis) if more else ())]  # whatever their product: the repository chose them
            indexes += (index for index in self.indexes() if is_about(case, index.corpus.product))
            return Advice(found=look_up(case, indexes, self.embedder(), self.faq(case.knowledge), message))

        def advise_and_consult(analysis: Analysis) -> Advice:
            def docs() -> "tuple[list[DocsIndex], Embedder | None]":
                return [*(more(analysis) if more else ()), *self.indexes()], self.embedder()

            assert self.model
            return replace(advise(analysis), consult=partial(self.model.consult, analysis, docs))

        return advise_and_consult if self.model and needs is not None and self.model.may_read(needs) else advise

    def indexes(self) -> list["DocsIndex"]:
        """Of the folders, which every audience may see."""
        return [index for kept in self.kept() if (index := kept.current())]

    def kept(self) -> list["KeptIndex"]:
        with self._lock:
            if self._kept is None and self.folders:
                from handlers.sources.files import read_folder

                self._kept = [self.keep(str(folder), partial(read_folder, folder)) for folder in self.folders]
            return self._kept or []

    def keep(self, source: str, read: Callable[[], "DocsFiles"]) -> "KeptIndex":
        from handlers.sources.kept_index import KeptIndex, LiveIndex

        embedder = self.embedder()
        return LiveIndex(source, read, embedder) if self._live else KeptIndex(source, read, embedder, self.tell)

    def embedder(self) -> Embedder | None:
        """A damaged model counts as none."""
        with self._lock:
            if self._embedder and not self._is_tried:
                self._is_tried = True
                try:
                    self._embedder([""])
                except InputError as error:
                    self.tell(f"{error}. Docs are searched by their words alone.")
                    self._embedder = None
            return self._embedder

    def faq(self, knowledge: Knowledge) -> "Faq | None":
        if not (embedder := self.embedder()):
            return None
        from bot.sources.faq import Faq
        from handlers.sources.index_cache import CachedEmbedder

        with self._faq_lock:
            if knowledge not in self._faqs:
                self._faqs[knowledge] = Faq(knowledge, CachedEmbedder(embedder, "FAQ"))
            return self._faqs[knowledge]

    def warm_up(self, knowledge: Knowledge) -> None:
        """Starts the indexing, so that the first question does not."""
        self.kept()
        if self._embedder:
            threading.Thread(target=self.faq, args=[knowledge], name="faq-index", daemon=True).start()
