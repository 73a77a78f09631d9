"""The job that sends a channel its daily digest of the queue."""

from datetime import timedelta

from bot.store import jobs
from bot.store.database import now
from handlers.slack.outbox import OutboxItem, enqueue
from handlers.slack.outbox_worker import KEEP_SECONDS
from handlers.slack.services import Services

DIGEST_JOB = "slack-digest"


class Digests:
    def __init__(self, services: Services) -> None:
        self._services = services

    def begin(self) -> None:
        with self._services.database.transaction() as connection:
            for channel in self._services.channels.with_digest:
                jobs.request(connection, f"{DIGEST_JOB}:{channel}")

    def work(self, channel: str) -> float | None:
        """A digest is enqueued only for as long as its item is remembered, so a restart cannot send it twice."""
        hour = self._services.channels[channel].digest_hour
        if hour is None or self._services.channels.policy(channel).mode == "shadow":
            return None
        moment = now()
        since_due = (moment - moment.replace(hour=hour, minute=0, second=0, microsecond=0)) % timedelta(1)
        if since_due.total_seconds() < KEEP_SECONDS:
            with self._services.database.transaction() as connection:
                enqueue(connection, f"digest {(moment - since_due).date()}", OutboxItem("digest", "", channel, ""))
        return (timedelta(1) - since_due).total_seconds()
