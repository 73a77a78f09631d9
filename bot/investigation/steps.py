"""Which steps of a pattern's advice a message speaks of, or shows to be in place already."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from bot.evidence.words import words_of
from knowledge.schema import Pattern, Step

_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "一": 1, "二": 2, "三": 3, "四": 4}
_BY_NUMBER = re.compile(
    r"(?i)\bsteps? #?(\d(?:(?:,| and| &|-| to) ?\d)*)|(?:第|步骤) ?([\d一二三四])"
    rf"|\b({'|'.join(_ORDINALS)}) (?:step|command)"
)
_CLAUSE_END = re.compile(r"[,.;!?] |[,，。；]| and | then |然后")
_MAX_CLAUSES = 30
_MIN_SCORE = 0.75
_CODE = re.compile(r"`([^`]+)`")
_SETTING = re.compile(r"(?:\w+\.)*(\w+(?:: | = )\S+|--[\w-]+=\S+)")
_PLACEHOLDER = re.compile(r"\{\{[^}]*\}\}")
# They stand in most commands and advice, so they single out no step.
_COMMON = set(
    words_of(
        "sudo kubectl kubeadm karmada karmadactl kubernetes get run check set use try again then still same error node "
        "pod cluster if not no you your its all also already only now so but has have does do did can will after "
        "which where what how safe before there restart enable change tried help result nothing problem "
        "work name machine 哪个 哪里 安全 "
        "执行 问题 还是 已经 然后 集群 节点 重启 重新 报错 一样 没有 如果"
    )
)


def steps_named(words: str, pattern: Pattern, shown: Sequence[int]) -> set[int]:
    """`shown` are the indexes of the steps, as the reply numbered them. A number or its words name a step."""
    if numbers := set(_numbers_in(words)):
        return {index for number, index in enumerate(shown, 1) if number in numbers}
    terms = {index: _terms(pattern.fix[index]) for index in shown}
    spread = Counter(word for each in terms.values() for word in each)
    topic = set(words_of(f"{pattern.title} {pattern.zh_title or ''}"))
    named = set()
    for clause in _CLAUSE_END.split(words)[:_MAX_CLAUSES]:  # each clause tells of one step at most
        said = set(words_of(clause)) - _COMMON
        scores = {
            index: sum(each[word] / spread[word] / (1 + (word in topic)) for word in said & each.keys())
            for index, each in terms.items()
        }
        if scores and scores[best := max(scores, key=scores.__getitem__)] >= _MIN_SCORE:
            named.add(best)
    return named


def speaks_of(words: str, pattern: Pattern) -> bool:
    cause = words_of(f"{pattern.title} {pattern.cause} {pattern.zh_title or ''} {pattern.zh or ''}")
    return not (set(words_of(words)) - _COMMON).isdisjoint(cause)


def is_in_place(step: Step, output: Collection[str]) -> bool:
    """Whether the thread shows every setting that it shows at or above what the step would raise it to."""
    shown = {
        name: int(found[1])
        for name in step.minimums
        for line in output
        if (found := re.fullmatch(rf"(?:\S*[./])?{re.escape(name.rpartition('.')[2])} ?[=:]? ?(\d{{1,18}})", line))
    }
    return bool(shown) and all(value >= step.minimums[name] for name, value in shown.items())


def is_shown_set(step: Step, output: Collection[str]) -> bool:
    """Whether a pasted manifest or command line has a setting that the step names with its value."""
    settings = (found[1] for span in _CODE.findall(step.text) if (found := _SETTING.fullmatch(span)))
    return any(line.removeprefix("- ") == setting for setting in settings for line in output)


def _numbers_in(words: str) -> list[int]:
    numbers: list[int] = []
    for listed, chinese, ordinal in _BY_NUMBER.findall(words):
        digits = [int(digit) for digit in re.findall(r"\d", listed + chinese)]
        is_range = len(digits) == 2 and ("-" in listed or "to" in listed)
        numbers += range(digits[0], digits[1] + 1) if is_range else digits or [_ORDINALS[chinese or ordinal.lower()]]
    return numbers


def _terms(step: Step) -> dict[str, float]:
    """A word of a command or a code span tells more than one of the prose."""
    prose = _PLACEHOLDER.sub(" ", f"{step.text} {step.zh or ''}")
    code = _PLACEHOLDER.sub(" ", " ".join([step.command or "", *_CODE.findall(prose)]))
    return dict.fromkeys(words_of(prose), 1.0) | dict.fromkeys(words_of(code), 2.0)
