"""The queue as one channel may see it: its own threads, and its repository's issues if they are visible there."""

from collections.abc import Iterator
from contextlib import suppress

from bot.errors import InputError
from bot.jobs.errors import JobError
from bot.queue import review
from bot.reply.durations import duration
from bot.reply.echo import inline_code, plain_text
from bot.store import drafts, lanes, listing
from bot.store.database import now
from bot.store.listing import Filter
from bot.store.scope import Scope
from bot.store.threads import StoredThread
from handlers.slack.address import AUDIENCE
from handlers.slack.services import Services

_MAX_LISTED = 12
_OUR_TURN = Filter(state="draft,needs-maintainer")
_COUNTED = {
    "draft": "Drafts to approve",
    "needs-maintainer": "Need a maintainer",
    "waiting-for-reporter": "Waiting for the reporter",
    "diagnosed": "Diagnosed",
}
_USAGE = "Use `/kubetriage queue`, `queue show ID`, `queue approve ID DRAFT` or `queue discard ID DRAFT`."


class ChannelQueue:
    def __init__(self, services: Services, public_url: str | None) -> None:
        self._services = services
        self._public_url = public_url

    def answer(self, channel: str, user: str, words: list[str]) -> str:
        """To `/kubetriage queue WORDS`, as Markdown."""
        if user not in self._services.channels[channel].maintainers:
            return "The queue is for this channel's maintainers, whom the bot's operator lists."
        try:
            match words:
                case []:
                    return self.summary(channel, for_maintainer=True) or "Nothing needs a maintainer."
                case ["show", thread_id] if _is_number(thread_id):
                    return self._show(channel, int(thread_id))
                case ["approve" | "discard" as verb, thread_id, draft] if _is_number(thread_id) and _is_number(draft):
                    return self._rule(channel, user, verb, int(thread_id), int(draft))
        except InputError as error:
            return f"Not done: {plain_text(str(error))}."
        return _USAGE

    def summary(self, channel: str, *, for_maintainer: bool = False) -> str | None:
        """None if no thread waits for a maintainer."""
        scope = _scope(channel, *self._visible_repository(channel))
        lanes.wake_snoozed(self._services.database)
        with self._services.database.reading() as connection:
            page = listing.page(connection, scope, _OUR_TURN, _MAX_LISTED)
            counts = listing.counts(connection, scope, Filter())
        if not page.threads:
            return None
        figures = (f"{name}: {counts[s]}{'+' * (counts[s] >= listing.MAX_COUNTED)}" for s, name in _COUNTED.items())
        lines = "\n".join(f"- {' · '.join(_described(thread, for_maintainer))}" for thread in page.threads)
        more = [f"[The whole queue]({self._public_url}/)"] if self._public_url else []
        return "\n\n".join([f"**Triage queue.** {'. '.join(figures)}.", lines, *more])

    def _visible_repository(self, channel: str) -> list[str]:
        settings = self._services.channels[channel]
        with suppress(JobError):  # when GitHub cannot say, the repository counts as private
            if self._services.issues.is_visible(settings.repository, settings.private_repositories):
                return [settings.repository]
        return []

    def _show(self, channel: str, thread_id: int) -> str:
        with self._services.database.reading() as connection:
            thread = review.find(connection, thread_id, _scope(channel))
            draft = drafts.latest(connection, thread.id)
        heading = " · ".join(_described(thread, with_command=False))
        if not draft or draft.state != "waiting":
            return f"{heading}\n\nIt has no draft that waits."
        approve, discard = (f"`/kubetriage queue {verb} {thread.id} {draft.id}`" for verb in ("approve", "discard"))
        return f"{heading}\n\nTo post the draft below: {approve}. To drop it: {discard}.\n\n{draft.body}"

    def _rule(self, channel: str, user: str, verb: str, thread_id: int, draft_id: int) -> str:
        with self._services.database.transaction() as connection:
            review.find(connection, thread_id, _scope(channel))
            review.rule(
                connection, thread_id, "approved" if verb == "approve" else "discarded", f"slack:{user}", draft_id
            )
        return "Approved. I post it, unless the thread has moved on." if verb == "approve" else "Discarded."


def _scope(channel: str, *repositories: str) -> Scope:
    """A channel's maintainer need not be the repository's, so only the listing includes a repository's issues."""
    return Scope(frozenset([AUDIENCE, *repositories]), f"{AUDIENCE}:{channel}/")


def _described(thread: StoredThread, with_command: bool) -> Iterator[str]:
    assert thread.reading
    is_slacks = thread.place.audience == AUDIENCE
    yield f"[{'Thread' if is_slacks else 'Issue ' + thread.key.rpartition('#')[2]}]({thread.reading.url})"
    yield plain_text(thread.reading.title[:100])
    if thread.place.lane == 0:
        yield "**asked for a maintainer**"
    elif thread.place.state == "draft":
        yield inline_code(f"/kubetriage queue show {thread.id}") if with_command and is_slacks else "draft"
    yield duration((now() - thread.reading.active_at).total_seconds())


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
