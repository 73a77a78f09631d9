"""A backtest's results, as JSON and as one HTML file that loads nothing."""

import hashlib
from base64 import b64encode
from collections import Counter
from dataclasses import dataclass, field
from importlib.resources import files
from statistics import median
from typing import Any

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.conversation.backtest import Backtested
from bot.reply.document import verdict_document
from bot.verdict import CERTAIN
from handlers.repo_config.settings import RepositorySettings

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")


@dataclass(frozen=True)
class Case:
    number: int
    url: str
    backtested: Backtested


@dataclass(frozen=True)
class Report:
    repository: str
    cases: list[Case]
    unread: int = 0  # issues that GitHub would not give us
    settings: RepositorySettings = field(default_factory=RepositorySettings)

    def summary(self) -> dict[str, Any]:
        outcomes = Counter(case.backtested.outcome for case in self.cases)
        spoken = [case.backtested for case in self.cases if case.backtested.outcome != "silent"]
        leads = [each.hours_sooner for each in spoken if each.hours_sooner is not None]
        return {
            "repository": self.repository,
            "issues": len(self.cases),
            "unread": self.unread,
            **{outcome: outcomes[outcome] for outcome in ("diagnose", "ask", "silent")},
            "median_hours_sooner": round(median(leads), 2) if leads else None,
            "answered_by_both": len(leads),
            "answered_only_by_bot": sum(not each.maintainer_replies for each in spoken),
        }

    def document(self) -> dict[str, Any]:
        return {**self.summary(), "items": [_case_document(case) for case in self.cases]}

    def html(self) -> str:
        environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        environment.filters |= {"inline": lambda text: Markup(_MARKDOWN.renderInline(text)), "span": span_of_time}
        template = environment.from_string(files("handlers.backtest").joinpath("report.html").read_text("utf-8"))
        script = files("handlers.backtest").joinpath("marks.js").read_text("utf-8")
        return template.render(
            cases=self.cases,
            summary=self.summary(),
            certain=CERTAIN,
            settings=self.settings,
            script=Markup(script),
            script_digest=Markup(b64encode(hashlib.sha256(script.encode()).digest()).decode()),
        )


def span_of_time(hours: float) -> str:
    return f"{hours * 60:.0f} min" if hours < 1 else f"{hours:,.1f} h".replace(".0 ", " ")


def _case_document(case: Case) -> dict[str, Any]:
    backtested = case.backtested
    return {
        "number": case.number,
        "url": case.url,
        "title": backtested.thread.title,
        "outcome": backtested.outcome,
        "hours_sooner": backtested.hours_sooner,
        "bot": [
            {"posted": each.posted, "reason": each.plan.decision.reason, "verdict": verdict_document(each.plan.verdict)}
            for each in backtested.remarks
        ],
        "maintainers": [{"author": each.author, "body": each.body} for each in backtested.maintainer_replies],
    }
