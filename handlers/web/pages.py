"""What every page shares: the templates, the static files, and the headers that keep a page to itself."""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from aiohttp import web
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.reply.durations import duration
from bot.reply.sentences import say
from bot.verdict import CERTAIN

_HERE = Path(__file__).parent
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Raw HTML and images stay off.
_MARKDOWN = MarkdownIt("zero").enable(["autolink", "backticks", "emphasis", "entity", "escape", "link"])
_CODE_SPANS = MarkdownIt("zero").enable("backticks")  # all the markup that a reporter's words get
_REPLY_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable("image")
_OWN_TAGS = re.compile(r"^(?:<details><summary>|<sub>|</details>)|(?:</summary>|</sub>)$", re.MULTILINE)

# A person's message is shown with the markup that they meant, but cannot link anywhere or load anything.
_MESSAGE_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(["backticks", "blockquote", "fence", "newline"])
_STRONG = re.compile(r"(?<![\w*])\*\*([^*<>\n]{1,100})\*\*(?=:?(?:<br>|</p>))")  # the headings of issue templates


def as_reply(text: str) -> Markup:
    return Markup(_REPLY_MARKDOWN.render(_OWN_TAGS.sub("", text)))


def _as_message(text: str) -> Markup:
    return Markup(_STRONG.sub(r"<strong>\1</strong>", _MESSAGE_MARKDOWN.render(text)))


_TEMPLATES = Environment(
    loader=FileSystemLoader(_HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.filters["inline"] = lambda text: Markup(_MARKDOWN.renderInline(text))
_TEMPLATES.filters["with_code"] = lambda text: Markup(_CODE_SPANS.renderInline(text))
_TEMPLATES.filters["reply"] = as_reply
_TEMPLATES.filters["message"] = _as_message
_TEMPLATES.filters["duration"] = duration
_TEMPLATES.filters["age"] = lambda moment: duration((datetime.now(UTC) - moment).total_seconds())
_TEMPLATES.globals["CERTAIN"] = CERTAIN
_TEMPLATES.globals["say"] = say


def add_static_files(app: web.Application) -> None:
    """Each page's module may call this."""
    if "static" not in app.router:
        app.router.add_static("/static", _HERE / "static", name="static")


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def response(html: str, status: int = 200) -> web.Response:
    return web.Response(text=html, status=status, content_type="text/html", headers=_HEADERS)
