"""What this process has done, for Prometheus. No label holds a repository, a person or any text of a thread."""

from datetime import UTC, datetime

from prometheus_client import Counter, Gauge, Histogram

from bot.conversation.policy import Decision
from bot.verdict import Verdict

JOBS = Counter("kubetriage_job_runs", "Attempts at jobs.", ["kind", "result"])
JOB_SECONDS = Histogram("kubetriage_job_seconds", "How long an attempt takes.", ["kind"])
OUTCOMES = Counter("kubetriage_outcomes", "Verdicts on changed threads.", ["platform", "outcome", "action"])
REPLY_DELAY = Histogram(
    "kubetriage_reply_delay_seconds",
    "From a thread's last message to the bot's reply, without replies that waited for approval.",
    ["platform"],
    buckets=(1, 2, 5, 10, 30, 60, 120, 300, 900, 3600),
)
RATE_LIMIT_LEFT = Gauge("kubetriage_github_rate_limit_remaining", "As GitHub last reported it.", ["credential"])
REQUESTS = Counter("kubetriage_http_requests", "Answered requests.", ["route", "status"])
REQUEST_SECONDS = Histogram("kubetriage_http_request_seconds", "For a delivery, until its acknowledgement.", ["route"])
MODEL_CALLS = Counter("kubetriage_model_calls", "Threads for which the model was wanted.", ["result"])
MODEL_SECONDS = Histogram("kubetriage_model_seconds", "How long a call takes.", buckets=(1, 2, 5, 10, 20, 30, 60, 120))
MODEL_TOKENS = Counter("kubetriage_model_tokens", "As the endpoint counts them, or else estimated.", ["kind"])
MODEL_REFUSALS = Counter("kubetriage_model_refused_answers", "Answers that did not pass the checks.", ["reason"])


def count_outcome(platform: str, verdict: Verdict, decision: Decision, last_message_at: datetime) -> None:
    OUTCOMES.labels(platform, verdict.outcome, decision.action).inc()
    if decision.action == "post" and decision.reason != "approved":
        REPLY_DELAY.labels(platform).observe(max(0, (datetime.now(UTC) - last_message_at).total_seconds()))
