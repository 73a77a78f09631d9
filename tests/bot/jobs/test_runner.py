import threading

import pytest
from dbos import DBOS, DBOSClient

from bot.errors import InputError
from bot.jobs.runner import QUEUE, Runner
from bot.store import jobs, replicas
from tests.standins.server_process import eventually


def request(database, key):
    with database.transaction() as connection:
        jobs.request(connection, key)


def test_each_key_runs_one_job_at_a_time_and_a_slow_one_blocks_no_other(database):
    runs, release = [], threading.Event()

    def work(subject):
        runs.append(subject)
        if subject == "slow":
            release.wait(90)

    request(database, "kind:slow")
    with Runner(database, {"kind": work}).running():
        eventually(lambda: runs, "the job from before the start")
        request(database, "kind:slow")
        request(database, "kind:quick")
        eventually(lambda: "quick" in runs, "the other key")
        assert runs == ["slow", "quick"]
        release.set()
        eventually(lambda: runs == ["slow", "quick", "slow"], "the request that came mid-run")
        if database.file:
            with pytest.raises(InputError, match="another kubetriage server"), Runner(database, {}).running():
                pass


def test_stopping_lets_a_running_job_finish_and_gives_up_the_lease(database):
    started, release = threading.Event(), threading.Event()
    request(database, "kind:slow")
    with Runner(database, {"kind": lambda _: started.set() or (release.wait(90) and None)}).running():
        started.wait(90)
        threading.Timer(0.2, release.set).start()
    with database.reading() as connection:
        assert (jobs.due(connection, 9), replicas.every(connection)) == ([], [])


@pytest.mark.heavy
def test_work_that_another_release_enqueued_is_run_afresh(postgres, monkeypatch):
    from bot.store.database import Database

    monkeypatch.setattr("bot.jobs.runner.STRANDED_SECONDS", 0.5)
    url = postgres.new_database()
    database, runs = Database(url), []
    with Runner(database, {"kind": runs.append}).running():
        other_release = DBOSClient(system_database_url=url)
        left = {"workflow_name": "renamed", "queue_name": QUEUE, "app_version": "0", "deduplication_id": "kind:a"}
        other_release.enqueue(left, "kind:a")
        other_release.destroy()
        request(database, "kind:a")
        eventually(lambda: runs == ["a"], "the job")
        assert [each.name for each in DBOS.list_workflows(status="CANCELLED")] == ["renamed"]
    database.close()
