"""The schema as it is today. Every change to it needs a migration, and a test compares the two."""

from datetime import UTC, datetime

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import TSVECTOR


class Moment(sa.TypeDecorator[datetime]):
    """A time in UTC. SQLite would drop the zone."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value.astimezone(UTC).replace(tzinfo=None) if value else None

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value else None


def _thread_id(*, primary_key: bool) -> sa.Column[int]:
    reference = sa.ForeignKey("threads.id", ondelete="CASCADE")
    return sa.Column("thread_id", sa.Integer, reference, primary_key=primary_key, nullable=False)


metadata = sa.MetaData()

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("generation", sa.Integer, nullable=False),  # counts requests, so that one made mid-run is not lost
    sa.Column("due_at", Moment, index=True),  # null once the job has given up
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("error", sa.Text),
    sa.Column("delivery", sa.Text),  # the latest that asked for it, for the log
)

replicas = sa.Table(
    "replicas",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("release", sa.Text, nullable=False),
    sa.Column("seen_at", Moment, nullable=False),
    sa.Column("socket_mode", sa.Text),  # the state of its connection to Slack, if it keeps one
)

repositories = sa.Table(
    "repositories",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("watched_since", Moment, nullable=False),
    sa.Column("cursor", Moment, nullable=False),
    sa.Column("etag", sa.Text),
    sa.Column("good_files", sa.JSON(none_as_null=True)),  # the last settings and patterns that were valid
    sa.Column("problem", sa.Text),
    sa.Column("platform_id", sa.BigInteger),  # it outlasts a rename; null until the platform has told it
)

fetched_docs = sa.Table(
    "fetched_docs",
    metadata,
    sa.Column("repository", sa.Text, sa.ForeignKey("repositories.name", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),  # of an entry under `docs:`
    sa.Column("revision", sa.Text),
    sa.Column("private", sa.Boolean, nullable=False),
    sa.Column("content", sa.LargeBinary),  # the last good files, compressed
    sa.Column("problem", sa.Text),
    sa.Column("checked_at", Moment, nullable=False),
)

threads = sa.Table(
    "threads",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.Text, nullable=False, unique=True),  # PLATFORM:ADDRESS, which is also its job's key
    sa.Column("repository", sa.Text, nullable=False),
    sa.Column("adopted", sa.Boolean, nullable=False),  # false while the bot speaks only if summoned
    sa.Column("title", sa.Text),
    sa.Column("url", sa.Text),
    sa.Column("state", sa.Text),
    sa.Column("active_at", Moment),
    sa.Column("fingerprint", sa.Text),
    sa.Column("verdict", sa.JSON(none_as_null=True)),
    sa.Column("action", sa.Text),
    sa.Column("reason", sa.Text),
    sa.Column("escalated_at", Moment, index=True),  # since when someone has been asking for a maintainer
    sa.Column("audience", sa.Text),  # who may see it: bot.store.scope
    sa.Column("lane", sa.Integer),  # its place in the queue: bot.store.lanes
    sa.Column("category", sa.Text),
    sa.Column("pattern", sa.Text),
    sa.Column("version", sa.Text),
    sa.Column("opened_at", Moment),
    sa.Column("answered_at", Moment),  # a maintainer's first message
    sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("muted", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("claimed_by", sa.Text),
    sa.Column("shelf", sa.Text),  # "snoozed" or "resolved", until someone writes in the thread
    sa.Column("snoozed_until", Moment, index=True),
    sa.Column("stored_at", Moment, default=lambda: datetime.now(UTC)),  # null once it has been purged
    sa.Column("removed", sa.Boolean, nullable=False, server_default=sa.false()),  # and never to be read again
    sa.Column("first_reply_by", sa.Text),  # "bot" or "maintainer": bot.store.replies
    sa.Column("first_reply_after", sa.Integer),  # seconds
    sa.Index("ix_threads_marked", "id", "audience", "repository", "lane", "opened_at"),
    sa.Index("ix_threads_lane", "lane", "active_at", "id"),
    sa.Index("ix_threads_audience", "audience", "lane", "active_at", "id"),
    sa.Index("ix_threads_repository", "repository", "lane", "active_at", "id", "audience"),
    *(
        sa.Index(f"ix_threads_{name}", name, "lane", "active_at", "id", "audience", "repository")
        for name in ("category", "pattern", "version", "claimed_by")
    ),
    sa.Index(
        "ix_threads_opened_at",
        *("opened_at", "lane", "audience", "repository", "first_reply_by", "first_reply_after"),
        *("pattern", "category", "version"),
    ),
    sqlite_autoincrement=True,  # people type these ids, so one is never given out twice
)

writers = sa.Table(
    "writers",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("person", sa.Text, primary_key=True, index=True),  # a digest of their name
    sa.Column("opened", sa.Boolean, nullable=False),
    sa.Column("removed", sa.Boolean, nullable=False),  # their text in this thread is not to be read
)

replies = sa.Table(
    "replies",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("message_id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("news", sa.Text, nullable=False),
    sa.Column("pattern", sa.Text),
    sa.Column("posted_at", Moment, nullable=False),
)

maintainer_replies = sa.Table(
    "maintainer_replies",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("author", sa.Text, nullable=False),
    sa.Column("body", sa.Text),  # null once it is posted
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("problem", sa.Text),
    sa.Column("created_at", Moment, nullable=False),
)

drafts = sa.Table(
    "drafts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _thread_id(primary_key=False),
    sa.Column("news", sa.Text, nullable=False),
    sa.Column("digest", sa.Text, nullable=False),  # of the text as the bot wrote it
    sa.Column("body", sa.Text),  # null once the draft is settled, unless these are a maintainer's unposted words
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("created_at", Moment, nullable=False),
    sa.Column("decided_by", sa.Text),
    sa.Column("decided_at", Moment),
    sa.Column("edited", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("ix_drafts_thread_id", "thread_id"),
    sqlite_autoincrement=True,
)

feedback = sa.Table(
    "feedback",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("pattern", sa.Text, primary_key=True),
    sa.Column("mark", sa.Text, primary_key=True),
    sa.Column("author", sa.Text, primary_key=True),
    sa.Column("source", sa.Text, primary_key=True),  # where the mark was made, such as "github"
    sa.Column("recorded_at", Moment, nullable=False),
    sa.Column("made_by", sa.Text, nullable=False, server_default="pattern"),  # or "model": whose diagnosis it was
    sa.Index("ix_feedback_mark_pattern", "mark", "pattern"),
)

model_answers = sa.Table(
    "model_answers",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("fingerprint", sa.Text, nullable=False),  # of the thread
    sa.Column("request", sa.Text),  # its digest
    sa.Column("answer", sa.Text),  # null while the thread waits for a busy model
)

model_diagnoses = sa.Table(
    "model_diagnoses",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("finding", sa.Text, primary_key=True),
    sa.Column("reply_key", sa.Text, nullable=False),
    sa.Column("content", sa.JSON, nullable=False),
)

model_usage = sa.Table(
    "model_usage", metadata, sa.Column("day", sa.Text, primary_key=True), sa.Column("calls", sa.Integer, nullable=False)
)

summaries = sa.Table("dossiers", metadata, _thread_id(primary_key=True), sa.Column("content", sa.JSON, nullable=False))

transcripts = sa.Table(
    "transcripts", metadata, _thread_id(primary_key=True), sa.Column("content", sa.JSON, nullable=False)
)

error_lines = sa.Table(
    "error_lines",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("signature", sa.Text, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("matched", sa.Boolean, nullable=False),
    sa.Index("ix_error_lines_signature", "signature", "matched", "thread_id"),
)

# Its index differs for each database, so only the migration knows it. All its parts have names that start with this.
SEARCH_INDEX = "search_index"
search_terms = sa.Table(
    "search_terms",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("terms", sa.Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
)

actions = sa.Table(
    "actions",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _thread_id(primary_key=False),
    sa.Column("verb", sa.Text, nullable=False),
    sa.Column("detail", sa.Text, nullable=False),
    sa.Column("author", sa.Text, nullable=False),
    sa.Column("made_at", Moment, nullable=False),
    sa.Column("before", sa.JSON(none_as_null=True)),  # what an undo puts back
    sa.Index("ix_actions_thread_id", "thread_id"),
)

sign_ins = sa.Table(
    "sign_ins",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),  # of the secret in a cookie or a link
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("login", sa.Text, nullable=False),
    sa.Column("expires_at", Moment, nullable=False),
)

chat_messages = sa.Table(
    "chat_messages",
    metadata,
    sa.Column("channel", sa.Text, primary_key=True),
    sa.Column("ts", sa.Text, primary_key=True),
    _thread_id(primary_key=False),
    sa.Column("parent", sa.Text),
    sa.Column("version", sa.Text, nullable=False),
    sa.Column("author", sa.Text, nullable=False),
    sa.Column("sender", sa.Text, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("files", sa.JSON, nullable=False),
    sa.Column("verb", sa.Text),
    sa.Column("commanded_at", sa.Text),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Index("ix_chat_messages_thread_id", "thread_id"),
)

chat_actions = sa.Table(
    "chat_actions",
    metadata,
    _thread_id(primary_key=True),
    sa.Column("ts", sa.Text, primary_key=True),
    sa.Column("author", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("target", sa.Text, nullable=False),
    sa.Column("response_url", sa.Text),
)

outbox = sa.Table(
    "errands",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),  # also its job's key
    sa.Column("thread_id", sa.Integer, sa.ForeignKey("threads.id", ondelete="CASCADE"), index=True),
    sa.Column("content", sa.JSON(none_as_null=True)),
    sa.Column("done_at", Moment),
)
