"""Recognises a reporter's last word: it works now, or they no longer need an answer."""

import re
from collections.abc import Sequence

from bot.evidence.lines import Line

_SOLVED = re.compile(
    r"\b(?:it|that|this|everything|all|which)(?:'s| is| has| was)? (?:now |finally |all )?(?:works|worked|working"
    r"|fixed|solved|resolved|did the trick|did it)\b"
    r"|\b(?:works|working|running|runs|fine|ok|okay|good|healthy|gone|up|succeeds)(?: \w+){0,2} (?:now|again|since)\b"
    r"|\b(?:problem|issue|error) (?:\w+ ){0,2}(?:solved|fixed|resolved|gone|went away|disappeared)"
    r"|\b(?:I|we)(?:'ve| have)? (?:\w+ )?(?:solved|fixed|resolved|figured|sorted|found the (?:cause|reason|problem"
    r"|solution))"
    r"|\bnow (?:\w+ ){1,3}(?:works|fine|working|as expected|successfully)\b"
    r"|\bclos(?:e|ing) (?:this|it|the issue)|can be closed|^closing\b|(?:^|: )(?:solved|fixed|resolved)\b|never ?mind"
    r"|my (?:own )?(?:bad|mistake|fault)|(?:^| )/close\b|\bnvm\b|^sorted\b|\bfalse alarm|\b(?:user|operator) error"
    r"|\b(?:fixed|solved|resolved|cured|sorted|took care of|got rid of) (?:it|this|that|the (?:issue|problem))\b"
    r"|\bcleared (?:it |this )?up\b|\bdid the (?:trick|job)|\bthat was (?:it|the (?:problem|issue|cause))\b"
    r"|\blike a charm"
    r"|\ball (?:is )?(?:good|set|well)\b|\bback to normal|\bsorry for the noise|\banswers? my question"
    r"|已(?:经)?解决|解决了|(?:可以|好|成功|正常|搞定|没问题)了|可以关闭|找到原因|恢复正常|已修复",
    re.IGNORECASE,
)
# How people tell of a cause that they found themselves.
_FOUND_THE_CAUSE = re.compile(
    r"\bturn(?:s|ed) out\b|\bfor (?:anyone|anybody|others|those|posterity|the record|future)|\bin case (?:any|some)one"
    r"|\b(?:I|we) (?:just |only |simply )?(?:needed to|had to|(?:had )?forgot(?:ten)?|had missed|got it (?:work|runn))"
    r"|\b(?:problem|issue|cause|reason|culprit|fix|solution|answer|trick|mistake)(?: for me| here)? was\b"
    r"|\b(?:solved|fixed|resolved) (?:it |this )?(?:by|with|after|in)\b|\bit was (?:caused by|due to|because|my|a typo)"
    r"|\bfound the (?:root )?(?:cause|reason|problem|issue|culprit|solution|fix)\b"
    r"|\b(?:found|figured) (?:it|out)\b|\b(?:made|makes) it (?:work|go away)|\bduplicate of\b"
    r"|\bno longer (?:see|happ|need)"
    r"|\b(?:works|worked|came up|succeeded|went through) (?:\w+ )?(?:after|once)\b|\bcan(?:no|')t reproduce"
    r"|\bwent (?:\w+ )?(?:smoothly|fine)\b|\bworked out that\b"
    r"|\b(?:things|everything|all) (?:was|were|worked) (?:fine|ok|well)\b"
    r"|\b(?:my|the|our) (?:solution|fix|workaround)(?: \([^)]{0,60}\))? (?:was|is) to\b"
    r"|\b(?:in the end|after all(?: that)?|indeed),? it was (?:the|an?|my)\b|\bwas (?:behind it|to blame|the culprit)"
    r"|\bit was (?:\w+ ){0,3}on (?:my|our) (?:side|end)\b|\bnot an? (?:\w+ )?(?:bug|issue) after all"
    r"|原来是|是因为|发现是|之后就(?:好|可以|正常)",
    re.IGNORECASE,
)
_THANKS = re.compile(r"thank|\bthx\b|got it|understood|makes sense|I see\b|谢谢|感谢|多谢|明白|了解", re.IGNORECASE)
_STILL_OPEN = re.compile(
    r"\b(?:but|however|still|though|except|unfortunately|another|new (?:error|problem|issue)|same (?:error|problem"
    r"|issue|result|thing))\b"
    r"|\b(?:nothing|neither|none|hoped?)\b.{0,40}\b(?:work|fix|solve|resolve|help)"
    r"|(?:\bnot|n't|\bnever|\bno longer|\bonly) (?:\w+ ){0,2}(?:work|fix|solve|resolve|help|run|fine|ok|gone|up\b)|\?"
    r"|\bnow (?:\w+ ){0,4}(?:fails?|error|crash|stuck|cannot|can't)|但|还是|仍然|依然|不过|没有?(?:解决|成功)|未解决"
    r"|不行|吗|又",
    re.IGNORECASE,
)
# Trouble in the present tense, after the good news.
_GOES_ON = re.compile(
    r"\b(?:fails|hangs|crash(?:es)?|(?:is|are|keeps?|stays?) (?:failing|crashing|stuck|pending|notready))\b",
    re.IGNORECASE,
)
_OBJECTION = re.compile(r"(?i)\b(?:but|however|still|unfortunately|now)\b|\?|但|还是|仍然|不过|吗")
_CLAUSE_BREAK = re.compile(r"[.!] |。|\bbut ")
_FAILURE = re.compile(r"error|fail|fatal|panic|refused|timeout|CrashLoop|\b[EF]\d{4} ", re.IGNORECASE)
# A first post that tells the whole story, down to its happy end.
_HAPPY_END = re.compile(
    r"\b(?:finally|in the end|eventually)\b.{0,200}\b(?:works|worked|fixed|solved|succeeded)\b"
    r"|(?:这才|终于|最终|最后).{0,60}(?:可以正常|成功了|解决了|正常了|好了)",
    re.IGNORECASE,
)
_OPENING_UPDATE = re.compile(r"^\W*(?:edit|update|solution|solved|resolved|更新)\b|^\W*已解决", re.IGNORECASE)


def is_solved(last_message: Sequence[Line], is_opening: bool) -> bool:
    prose = [line.text for line in last_message if line.prose]
    if is_opening:
        story = [line for line in last_message if line.prose and "environment" not in line.section]
        if story and "expect" not in story[-1].section and _HAPPY_END.search(story[-1].text):
            ending = story[-1].text
            return not (_STILL_OPEN.search(ending) or _GOES_ON.search(ending) or _asks(story))
        prose = prose[next((at for at, text in enumerate(prose) if _OPENING_UPDATE.search(text)), len(prose)) :]
    words = " ".join(prose)
    solved = list(_SOLVED.finditer(words))
    if not solved and not is_opening and (backtested := _FOUND_THE_CAUSE.search(words)):
        return not (
            _OBJECTION.search(words) or _GOES_ON.search(words, backtested.end()) or _ends_in_failure(last_message)
        )
    if solved:
        if _GOES_ON.search(words, solved[-1].end()):
            return False
        clause = max((mark.end() for mark in _CLAUSE_BREAK.finditer(words, 0, solved[-1].start())), default=0)
        return not _STILL_OPEN.search(words, clause) and not _ends_in_failure(last_message)
    only_thanks = _THANKS.search(words) and len(words) < 80 and len(prose) == len(last_message)
    return bool(only_thanks) and not _STILL_OPEN.search(words) and not _FAILURE.search(words)


def _asks(lines: Sequence[Line]) -> bool:
    return any(line.text.endswith(("?", "？")) for line in lines)


def _ends_in_failure(lines: Sequence[Line]) -> bool:
    last_words = max(at for at, line in enumerate(lines) if line.prose)
    return any(_FAILURE.search(line.text) for line in lines[last_words + 1 :])
