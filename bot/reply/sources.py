"""The part of a reply that points to docs, release notes, past threads and FAQ entries. Their text stays text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import quote

from bot.reply.echo import inline_code, plain_text
from bot.verdict import Language, Source, Suggestion, Verdict

_GITHUB_THREAD = re.compile(r"^https://github\.com/(?=[^/]+/[^/]+/(?:issues|pull|discussions)/)")


@dataclass(frozen=True)
class _Phrases:
    answer: str
    see_also: str
    guide: str
    fixed: str
    resolved: str
    suggestion: str
    read_more: str
    if_not: str


_PHRASES: dict[Language, _Phrases] = {
    "en": _Phrases(
        answer="This part of the docs may answer your question: {}",
        see_also="See also {}.",
        guide="The docs on this subject: {}.",
        fixed="This may be fixed in {}:",
        resolved="This looks like {}, which is resolved.",
        suggestion="It may be related to this, though nothing here confirms it:",
        read_more="Read more",
        if_not="If that is not what you need, say so, and it goes to a maintainer.",
    ),
    "zh": _Phrases(
        answer="文档的这一部分可能回答了你的问题：{}",
        see_also="另见 {}。",
        guide="相关文档：{}。",
        fixed="这个问题可能已在 {} 中修复：",
        resolved="这与已解决的 {} 很相似。",
        suggestion="可能与下面的情况有关，但目前还没有证据：",
        read_more="详情",
        if_not="如果这不是你需要的，请回复说明，会转给维护者。",
    ),
}


def source_blocks(verdict: Verdict) -> Iterator[str]:
    """Markdown blocks."""
    phrases = _PHRASES[verdict.language]
    is_answer = verdict.reason == "question-answered" and not verdict.requests
    pages = [source for source in verdict.sources if source.kind == "docs"]
    if pages and is_answer:
        yield from [phrases.answer.format(_link(pages[0])), *_quoted(pages[0])]
        yield from [phrases.see_also.format(", ".join(map(_link, pages[1:])))] if pages[1:] else []
    for source in verdict.sources:
        if source.kind != "docs":
            yield (phrases.fixed if source.kind == "release" else phrases.resolved).format(_link(source))
            yield from _quoted(source)
    if pages and not is_answer:
        yield phrases.guide.format(", ".join(map(_link, pages)))
    yield from (_suggested(each, phrases) for each in verdict.suggestions)
    if is_answer and (verdict.sources or verdict.suggestions):
        yield phrases.if_not


def quiet_link(url: str) -> str:
    """GitHub shows no backlink on an issue that is linked through its redirecting host."""
    return _GITHUB_THREAD.sub("https://redirect.github.com/", url)


def _link(source: Source) -> str:
    title = plain_text(source.title) or plain_text(source.path)
    if source.url.startswith(("https://", "http://")):
        return f"[{title}]({quote(quiet_link(source.url), safe='%/:?#=&+@,~')})"
    return f"{title} ({inline_code(source.path)})" if source.path else title


def _quoted(source: Source) -> list[str]:
    return [f"> {text}"] if (text := plain_text(source.quote)) else []


def _suggested(suggestion: Suggestion, phrases: _Phrases) -> str:
    more = f" [{phrases.read_more}]({quiet_link(suggestion.url)})" if suggestion.url else ""
    return f"{phrases.suggestion} **{suggestion.title}.** {suggestion.text}{more}"
