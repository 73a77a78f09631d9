import json
import logging

from bot.jobs.worker import attempt
from bot.store import jobs
from bot.telemetry import tracing
from handlers.logs import RedactingFormatter

TOKEN = "ghs_" + "a1B2" * 9


def test_a_token_in_a_message_does_not_reach_the_log():
    line = RedactingFormatter().format(logging.makeLogRecord({"msg": "sent %s\n2026 ERROR forged", "args": (TOKEN,)}))
    assert "sent" in line and "a1B2" not in line and "\n2026" not in line


def test_a_failed_job_is_logged_with_its_delivery_and_without_the_text_that_it_failed_on(database, caplog):
    def work(subject):
        raise KeyError(subject.join(["my private ", " words"]))

    caplog.handler.setFormatter(RedactingFormatter(as_json=True))
    with tracing.within(tracing.delivery, "Ev1"), database.transaction() as connection:
        jobs.request(connection, "kind:a")
    attempt(database, {"kind": work}, "kind:a")
    entry = json.loads(caplog.text)
    assert (entry["level"], entry["delivery"], entry["job"]) == ("warning", "Ev1", "kind:a")
    assert entry["traceback"].endswith("KeyError") and "private a words" not in caplog.text
