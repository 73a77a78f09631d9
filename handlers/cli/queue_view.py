"""The documents of `kubetriage queue`, for a person at a terminal."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.reply.durations import duration
from bot.store.feedback import MARKS

_PIPE_WIDTH = 10_000
_RULINGS = {
    "posted": "Posted.",
    "approved": "Approved, but not posted yet. The server posts it; if it is running, see `kubetriage queue jobs`.",
    "outrun": "Not posted: the thread has moved on since this draft. See `kubetriage queue show {id}`.",
    "discarded": "Discarded.",
}


def show_listing(listing: dict[str, Any]) -> None:
    rows = [
        (item["id"], _state(item), _distance(item["active_at"]), item["key"].partition(":")[2], item["title"])
        for item in listing["items"]
    ]
    _table(["ID", "State", "Idle", "Thread", "Title"], rows, if_empty="The queue is empty.")
    if listing["more"]:
        _say("There are more: raise --limit.")
    for repository, problem in listing["settings_problems"].items():
        _say(f"{repository} has broken settings: {problem}", "yellow")
    if listing["troubled_jobs"]:
        _say(f"Jobs failed or held up: {listing['troubled_jobs']}. See `kubetriage queue jobs`.", "yellow")


def show_item(item: dict[str, Any]) -> None:
    _say(item["title"], "bold")
    _say(f"{item['url']}\n{item['state']}: {item['explanation']}")
    for duplicate in item["duplicates"]:
        _say(f"Likely a duplicate of {duplicate['id']}, {duplicate['url']}")
    draft, verdict = item["draft"], item["verdict"]
    if draft and draft["state"] == "waiting":
        _say(f"\n{draft['body'].rstrip()}\n")
        _say(f"To post this: kubetriage queue approve {item['id']} --draft {draft['id']}", "bold")
    elif verdict and verdict["reply"]:
        _say(f"\n{verdict['reply']}")


def show_ruling(ruling: dict[str, Any]) -> None:
    _say(f"{ruling['url']}\n" + _RULINGS[ruling["state"]].format(id=ruling["id"]))


def show_marked(item: dict[str, Any]) -> None:
    notes = [
        item["state"],
        *["muted"] * item["muted"],
        *[f"claimed by {item['claimed_by']}"] * bool(item["claimed_by"]),
    ]
    _say(f"{item['url']}\nRecorded. The thread is: {', '.join(notes)}.")


def show_import(document: dict[str, Any]) -> None:
    _say(
        f"The server will read the open issues of {document['repository']} and {document['closed']} closed ones,"
        " about 15 a minute. It comments on none of them."
    )


def show_jobs(jobs: list[dict[str, Any]]) -> None:
    for job in jobs:
        outlook = "has given up"
        if job["due_at"]:
            is_due = datetime.fromisoformat(job["due_at"]) <= datetime.now(UTC)
            outlook = "is due" if is_due else f"runs again in {_distance(job['due_at'])}"
        _say(f"{job['key']} {outlook} (attempts: {job['attempts']})", "bold")
        _say(f"  {job['error']}")
    _say("To run them now: kubetriage queue retry [KEY]" if jobs else "No job has failed.")


def show_retried(document: dict[str, list[str]]) -> None:
    _say("\n".join(f"{key} will run again." for key in document["retried"]) or "No job has failed.")


def show_feedback(totals: dict[str, dict[str, int]]) -> None:
    rows = [(pattern, *(counts[mark] for mark in MARKS)) for pattern, counts in totals.items()]
    _table(["Pattern", *map(str.title, MARKS)], rows, if_empty="There is no feedback yet.")


def _state(item: dict[str, Any]) -> str:
    if item["snoozed_until"]:
        return f"snoozed until {item['snoozed_until'][:10]}"
    return "asked for a maintainer" if item["escalated"] and item["state"] == "needs-maintainer" else str(item["state"])


def _table(headings: Sequence[str], rows: Sequence[Iterable[object]], if_empty: str) -> None:
    if not rows:
        _say(if_empty)
        return
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        wraps = heading in ("State", "Thread", "Title")
        table.add_column(heading, no_wrap=not wraps, overflow="fold", min_width=24 if heading == "Title" else None)
    for row in rows:
        table.add_row(*(_inert(str(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:  # a pipe has no width, so each row stays one line
        console.width = _PIPE_WIDTH
    with console.capture() as printed:
        console.print(table)
    console.file.write("".join(f"{line.rstrip()}\n" for line in printed.get().splitlines()))


def _say(text: str, style: str | None = None) -> None:
    Console().print(_inert(text), style=style, soft_wrap=True)


def _inert(text: str) -> Text:
    """Neither the terminal's escape codes nor Rich's markup."""
    return Text("".join(character if character.isprintable() or character == "\n" else " " for character in text))


def _distance(moment: str) -> str:
    return duration((datetime.fromisoformat(moment) - datetime.now(UTC)).total_seconds())
