"""How often "similar resolved threads" finds a thread with the same cause.

Every labelled thread is stored as resolved, in one repository, and each of tests/cases/same-cause.txt looks for the
others of its line. The patterns were written with these threads in view, so it is also run with no pattern at all.

Usage: python -m benchmarks.similar [EMPTY_DATABASE_URL]
"""

from benchmarks.stored_threads import CASES, conversation, empty_database, read
from bot.queue import similar
from bot.queue.twins import resolved_twins
from bot.store import summaries, threads
from bot.store.database import now
from bot.store.scope import EVERYTHING
from knowledge.base import Knowledge
from knowledge.loader import load_knowledge


def measure(knowledge: Knowledge) -> str:
    groups = [line.split() for line in (CASES / "same-cause.txt").read_text().splitlines() if line[0] != "#"]
    twins = {name: set(group) - {name} for group in groups for name in group}
    # The core folder holds several turns of one thread, which would find each other.
    paths = [path for path in sorted(CASES.rglob("*.yaml")) if path.parent.name != "core" or path.stem in twins]
    paths = [path for path in paths if "conversations" not in path.parts]  # made up from the same few reports
    first = shown = 0
    links = []
    with empty_database() as database, database.transaction() as connection:
        stored = {}
        for path in paths:
            thread = threads.follow(connection, f"github:a/b#{path.stem}", "a/b", adopted=True, audience="a/b")
            summary = read(path, knowledge)[1]
            threads.record(
                connection, thread.id, threads.LastResult("", path.stem, "resolved", now(), "", None, "", "")
            )
            summaries.record(connection, thread.id, summary, conversation(path))
            stored[path.stem] = thread, summary
        for name, (thread, summary) in stored.items():
            links += [(name, other.url) for other in resolved_twins(connection, thread, summary)]
            if name in twins:
                found = [each.url for each in similar.solved_like(connection, EVERYTHING, thread, summary)]
                first += bool(twins[name] & set(found[:1]))
                shown += bool(twins[name] & set(found))
    unlabelled = sorted({" ~ ".join(sorted(link)) for link in links if link[1] not in twins.get(link[0], ())})
    right = sum(other in twins.get(name, ()) for name, other in links)
    return (
        f"among {len(paths)} threads, a twin is first for {first} of {len(twins)} and in the three shown for {shown}; "
        f"of {len(links)} links in replies, {right} go to a twin" + "".join(f"\n  other: {each}" for each in unlabelled)
    )


if __name__ == "__main__":
    built_in = load_knowledge()
    print("With patterns:", measure(built_in))
    print("Without:", measure(built_in.without(built_in.patterns)))
