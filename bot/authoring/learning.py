"""From stored threads to a new pattern: which errors are worth one, a first draft, and its check."""

import re
import threading
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from weakref import WeakKeyDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from bot.authoring.check import Remark, check_patterns, example_thread
from bot.authoring.draft import PatternDraft
from bot.diagnosis.case import Case
from bot.diagnosis.error_lines import FAILURE, message_of
from bot.errors import InputError
from bot.queue.summary import Summary
from bot.store import error_groups, model_diagnoses, summaries
from bot.store.error_groups import ErrorGroup, Occurrence
from bot.store.model_diagnoses import Confirmed
from bot.store.scope import Scope
from bot.store.threads import StoredThread
from bot.verdict import MODEL_PREFIX
from knowledge.base import Knowledge
from knowledge.errors import KnowledgeError
from knowledge.expressions import Expression
from knowledge.pack_file import read_pack
from knowledge.validation import problems_in

_NEAR_MISS_POOL = 300
_MAX_FAULTS = 4
_KNOWN: WeakKeyDictionary[Knowledge, LRUCache[int, bool]] = WeakKeyDictionary()  # Learn tries the same lines each time
_LOCK = threading.Lock()
_TAG = re.compile(r"^\[[\w-]+\] ")
_NAMES = re.compile(r"`[^`]*`|(?<!\S)--?[\w-]+|\bnon-\w+")  # a command, a flag or a negation that holds "error"
_ADVICE = re.compile(
    r"^(?:to|if|for|see|try|use|run|check|unfortunately)\b|\bplease\b|\byou (?:can|may|should)\b", re.IGNORECASE
)
_EXIT_STATUS = re.compile(
    r"make(?:\[\d+\])?: \*\*\* .*Error \d+|\W*(?:error\W+)?exit (?:status|code) \d+", re.IGNORECASE
)


def unknown_errors(
    connection: sa.Connection, scope: Scope, knowledge: Knowledge, limit: int, first: int = 0
) -> list[ErrorGroup]:
    """A thread learns of a new pattern only at its next reading, so each group is tried again here."""
    groups = (each for each in error_groups.largest(connection, scope, first) if each.latest)
    errors = (each for each in groups if reports_a_failure(each.latest[0].line))
    return list(islice((each for each in errors if not _is_known(each.latest[0].line, knowledge)), limit))


def reports_a_failure(line: str) -> bool:
    """False for what programs print around every error: a heading, advice to the reader, or an exit status."""
    message = _NAMES.sub(" ", _TAG.sub("", message_of(line))).strip()
    failure = FAILURE.search(message)
    if not failure:
        return message_of(line) != line and not _ADVICE.search(message)  # its logger called it an error
    return not (message.endswith(":") or _ADVICE.search(message[: failure.start()]) or _EXIT_STATUS.fullmatch(message))


def confirmed_diagnoses(connection: sa.Connection, scope: Scope, knowledge: Knowledge, limit: int) -> list[Confirmed]:
    """A model's, until a pattern names a cause from the same evidence."""

    def is_learned(lines: Sequence[str]) -> bool:
        case = Case(example_thread("\n".join(["```", *lines, "```"])), knowledge)
        return any(each.is_diagnosis and not each.pattern.fallback for each in case.candidates)

    found = model_diagnoses.confirmed(connection, scope, 2 * limit)
    return [each for each in found if each.diagnosis.lines and not is_learned(each.diagnosis.lines)][:limit]


def draft_of_group(
    connection: sa.Connection, scope: Scope, signature: str, thread_id: int | None = None
) -> PatternDraft:
    seen = error_groups.occurrences(connection, scope, signature, thread_id) if signature.isalnum() else []
    if not seen:
        raise InputError("no stored thread has this error")
    return _draft(connection, scope, seen[0].line, seen[0].url)


def draft_of_thread(connection: sa.Connection, scope: Scope, thread: StoredThread) -> PatternDraft:
    """From a model's diagnosis that proved right, or else from its last error that no pattern knows."""
    for each in model_diagnoses.confirmed(connection, scope, 1, thread.id):
        if each.diagnosis.lines:
            return _filled_in(connection, scope, each)
    errors = summaries.of_threads(connection, [thread.id]).get(thread.id, Summary("")).errors
    if not errors or not thread.reading:
        raise InputError(f"thread {thread.id} has no error line to draft a pattern from")
    line = next(
        (each for each in reversed(errors) if not each.matched and reports_a_failure(each.text)), errors[-1]
    ).text
    return _draft(connection, scope, line, thread.reading.url)


def matching_threads(connection: sa.Connection, scope: Scope, source: str, first: int = 0) -> list[Occurrence]:
    """One line of each, newest first. Only error lines are stored, and not the rest of a thread."""
    expression = Expression(source)
    if problem := expression.problem():
        raise InputError(f"bad expression: {problem}")
    matches: dict[int, Occurrence] = {}
    for each in error_groups.every_line(connection, scope, first):
        if expression.search(each.line):
            matches.setdefault(each.thread_id, each)
    return list(matches.values())


def faults_of(draft: PatternDraft, knowledge: Knowledge) -> list[str]:
    """What `patterns check` would report, and the blanks that it cannot see."""
    faults = [f"it has no {name}" for name in ("title", "cause", "fix") if not getattr(draft, name)]
    if draft.name in knowledge.patterns:
        faults.append(f"it would replace the pattern {draft.name}: choose another id")
    try:
        file = read_pack("draft", draft.pack)
    except InputError as error:
        return [*faults, str(error)]
    except KnowledgeError as error:
        return faults + [problem.reason for problem in error.problems]
    extended = knowledge.extended([(file.name, file.pack)])
    if problems := problems_in([file], extended):
        return faults + [problem.reason for problem in problems]
    errors = (remark for remark in check_patterns(extended, {draft.name}) if remark.level == "error")
    return faults + list(islice(dict.fromkeys(_explained(each, draft, extended) for each in errors), _MAX_FAULTS))


def _explained(remark: Remark, draft: PatternDraft, knowledge: Knowledge) -> str:
    """Says what to change, and shows the example that is meant."""
    if remark.pattern != draft.name:
        lines, expression = remark.example.splitlines(), Expression(draft.expression)
        line = next((line for line in lines if expression.search(line)), remark.example).strip()[:400]
        return (
            f"it is too wide: it would take this line from “{knowledge.patterns[remark.pattern].title}”"
            f" ({remark.pattern}). Narrow the expression with words that only your error has.\n{line}"
        )
    if remark.rival:
        return (
            f"its example is already diagnosed as “{knowledge.patterns[remark.rival].title}” ({remark.rival})."
            " Mend that pattern, or choose an example that shows another cause."
        )
    return remark.text


def _draft(connection: sa.Connection, scope: Scope, line: str, url: str) -> PatternDraft:
    draft = PatternDraft.of_line(line)
    expression = Expression(draft.expression)
    stored = (each.line for each in error_groups.every_line(connection, scope))
    others = islice((text for text in stored if not expression.search(text)), _NEAR_MISS_POOL)
    words = set(message_of(line).lower().split())
    nearest = max(sorted(set(others)), key=lambda other: len(words.intersection(other.lower().split())), default="")
    return replace(draft, reference=url, miss=nearest)


def _filled_in(connection: sa.Connection, scope: Scope, confirmed: Confirmed) -> PatternDraft:
    found = confirmed.diagnosis
    draft = _draft(connection, scope, next(filter(FAILURE.search, found.lines), found.lines[0]), confirmed.url)
    name = found.id.removeprefix(MODEL_PREFIX) if found.id.startswith(MODEL_PREFIX) else draft.name
    words = {"title": found.title, "category": found.category, "cause": found.cause, "fix": found.fix}
    return replace(draft, name=name, command=found.command, **words)


def _is_known(line: str, knowledge: Knowledge) -> bool:
    with _LOCK:
        verdicts = _KNOWN.setdefault(knowledge, LRUCache(1000))
        if (key := hash(line)) not in verdicts:
            fired = Case(example_thread(f"```\n{line}\n```"), knowledge).matcher.fired()
            verdicts[key] = any(each.hit.lines and not each.pattern.fallback for each in fired)
        return verdicts[key]
