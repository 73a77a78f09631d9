"""Walks the decision tree of a symptom, as far as the thread has answered its requests."""

from dataclasses import dataclass, field

from bot.diagnosis.case import Case
from bot.diagnosis.requests import is_answered_by, request_of, resolved
from bot.investigation.pastes import pastes_in, result_of
from bot.investigation.state import Conclusion, Investigation, outcome_of
from knowledge.matcher import Hit
from knowledge.schema import Result, Tree


@dataclass
class Walk:
    taken: list[tuple[str, Conclusion]] = field(default_factory=list)  # each branch, after the request that decided it
    request: str | None = None  # where it waits for an answer
    cause: str | None = None
    hand_over: bool = False


def walk_tree(case: Case, investigation: Investigation) -> Walk:
    """Of the best symptom that has a tree. There is no walk beside a diagnosis."""
    if case.candidates and case.candidates[0].is_diagnosis:
        return Walk()
    trees = {name: tree for tree in case.knowledge.trees.values() for name in tree.symptoms}
    tree = next((trees[each.pattern.id] for each in case.candidates if each.pattern.id in trees), None)
    return _walk(tree, case, investigation) if tree else Walk()


def _walk(tree: Tree, case: Case, investigation: Investigation) -> Walk:
    walk, wanted = Walk(), tree.nodes[0].id
    for node in tree.nodes:
        if node.id != wanted:
            continue
        name = resolved(node.ask, case).rstrip(":")
        state, given = investigation.requests.get(name), is_answered_by(name, case, case.matcher)
        if state == "answered" or given:
            branches = [each for each in node.branches if each.cause not in investigation.dismissed]
            result = investigation.results.get(name) or _result_at(given, case)
            taken = outcome_of(branches, result, case.matcher)
        elif state == "refused" or not request_of(name, case):
            taken = Conclusion(node.branches[-1], Hit())
        else:
            walk.request = name
            break
        assert taken  # the last branch has no condition
        lines = taken.hit.lines or (given.lines if given else ())
        walk.taken.append((name, Conclusion(taken.outcome, Hit(lines, taken.hit.values))))
        walk.cause, walk.hand_over, wanted = taken.outcome.cause, taken.outcome.hand_over, taken.outcome.next or ""
    return walk


def _result_at(given: Hit | None, case: Case) -> Result | None:
    """Of output that the reporter pasted before anyone asked for it."""
    if not given or not given.lines:
        return None
    lines = case.evidence.lines
    message = [at for at, line in enumerate(lines) if line.message == lines[given.lines[0]].message]
    pastes = pastes_in(case.evidence, [at for at in message if at not in case.evidence.seen.parts])
    holding = [paste for paste in pastes if not set(paste.positions).isdisjoint(given.lines)]
    return result_of(holding, case.evidence) if holding else None
