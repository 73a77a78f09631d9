"""What the slash command and its dialog answer."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.errors import InputError
from bot.jobs.errors import Postponed
from bot.reply.echo import inline_code, plain_text
from bot.reply.markdown import secret_warning
from bot.thread import Thread
from bot.triage import Advisor, triage
from bot.verdict import Language, Verdict
from handlers.settings import Consent
from handlers.slack.address import ISSUE_URL
from handlers.slack.channel_queue import ChannelQueue
from handlers.slack.channels import Channel
from handlers.slack.files import read_file
from handlers.slack.inspection import inspection_answer
from handlers.slack.outbox import OutboxItem
from handlers.slack.replies import public_text
from handlers.slack.services import Services
from handlers.slack.stored_thread import as_message
from handlers.slack.wording import HELP, WORDING
from knowledge.base import Knowledge
from knowledge.catalogue import pattern_page


@dataclass(frozen=True)
class Answer:
    text: str
    may_be_shared: bool = False
    warning: str = ""  # for the asker alone, even if the answer is shared
    hint: str = ""
    language: Language = "en"


class Answers:
    def __init__(self, services: Services, public_url: str | None) -> None:
        self.queue = ChannelQueue(services, public_url)
        self._services = services

    def to(self, item: OutboxItem) -> Answer:
        channel = self._services.channels[item.channel]
        knowledge = self._services.knowledge(channel.repository)
        match item.text.split() if item.kind == "command" else []:
            case [word] if word.lower() in ("help", "mute", "unmute", "wrong"):  # the last three need a thread
                return Answer(HELP)
            case [word, *name] if word.lower() == "explain" and len(name) <= 1:
                return _explanation("".join(name).strip("`"), knowledge)
            case [word, *rest] if word.lower() == "queue" and len(rest) <= 3:
                return Answer(self.queue.answer(item.channel, item.user, rest))
            case [word, *place] if word.lower() == "inspect" and len(place) <= 2:
                advisor = self._advisor("", channel, "clusters")
                return Answer(inspection_answer(self._services.grants, item.user, place, knowledge, advisor))
            case [url] if ISSUE_URL.fullmatch(url):
                return self._to_issue(url, channel)
        files = [read_file(self._services.api, file, knowledge) for file in item.files]
        thread = Thread("", (as_message("reporter", item.text, files),), channel.repository)
        verdict = triage(thread, knowledge, summoned=True, advisor=self._advisor(channel.repository, channel))
        warning = secret_warning(verdict.secrets, verdict.language) if verdict.secrets else ""
        hint = WORDING[verdict.language].run_again if verdict.requests else ""
        return Answer(public_text(verdict), _may_be_shared(verdict, channel), warning, hint, verdict.language)

    def _to_issue(self, url: str, channel: Channel) -> Answer:
        try:
            thread = self._services.issues.thread(url, channel.private_repositories, self._services.knowledge)
        except (InputError, Postponed) as error:  # nobody waits an hour for GitHub's rate limit
            return Answer(f"{plain_text(str(error))}.")
        if self._services.refuses_a_model(thread.repo):
            advisor = self._services.advisor(thread.repo, None)
        else:
            is_public = not channel.private_repositories or self._services.issues.is_visible(thread.repo, ())
            advisor = self._advisor(thread.repo, channel, None if is_public else "private-repositories")
        verdict = triage(thread, self._services.knowledge(thread.repo), summoned=True, advisor=advisor)
        answer = Answer(f"{inline_code(thread.name)}\n\n{public_text(verdict)}", language=verdict.language)
        return replace(answer, may_be_shared=verdict.reason != "vulnerability" and _may_be_shared(verdict, channel))

    def _advisor(self, repository: str, channel: Channel, also: Consent | None = None) -> Advisor:
        needs: list[Consent] = ["slack", also] if also else ["slack"]
        return self._services.advisor(repository, None if channel.model == "never" else needs)


def _may_be_shared(verdict: Verdict, channel: Channel) -> bool:
    return verdict.by != "model" or channel.model == "auto"


def _explanation(name: str, knowledge: Knowledge) -> Answer:
    if name in knowledge.patterns:
        return Answer(pattern_page(knowledge.patterns[name], knowledge.files[name]), may_be_shared=True)
    if not name:
        return Answer("Name a pattern: `/kubetriage explain PATTERN`. Each of my answers ends with its pattern.")
    close = " or ".join(map(inline_code, get_close_matches(name[:100], knowledge.patterns, 3)))
    return Answer(f"There is no pattern {inline_code(name[:100])}." + (f" Did you mean {close}?" if close else ""))
