from bot.diagnosis.case import Case
from bot.files.thread_file import load_thread
from knowledge.loader import load_knowledge
from knowledge.shortlist import Shortlist
from tests.threads import CASES, evidence_of


def test_the_shortlist_loses_no_pattern_that_would_fire(monkeypatch):
    knowledge = load_knowledge()
    threads = [load_thread(path) for path in sorted(CASES.glob("field/*.yaml"))]
    shortlisted = [Case(thread, knowledge).matcher.fired() for thread in threads]
    monkeypatch.setattr(Shortlist, "patterns_for", lambda *_: sorted(knowledge.patterns))
    assert shortlisted == [Case(thread, knowledge).matcher.fired() for thread in threads]


def test_the_shortlist_is_short():
    knowledge = load_knowledge()
    names = knowledge.shortlist.patterns_for(evidence_of("etcdserver: mvcc: database space exceeded").seen)
    assert "etcd-quota-exceeded" in names and len(names) < len(knowledge.patterns) / 10
