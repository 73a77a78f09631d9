"""One issue, as the platform that the conversation engine reads and writes.

A job can die between any two calls. So each change is made before the one that would stop it from being tried
again: a label goes on before its comment is posted, and comes off before its comment is folded.
"""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from bot.conversation.history import Conversation, Reaction, Reply
from bot.conversation.notices import CommandNotice, Notice, RequestAnswered, SecretWarning
from bot.conversation.plan import Edit, Plan, Post, Refer, Retire
from bot.conversation.reconcile import Loaded
from bot.redaction import mask
from bot.reply.marker import Marker
from bot.verdict import Mark
from handlers.github import notes
from handlers.github.issue_thread import IssueThread, OwnComment
from handlers.github.labels import Labeller
from handlers.github.marker import digest_of, fitted, folded, unfolded, with_marker
from handlers.github.people import is_bot
from handlers.github.repository import Repository
from handlers.repo_config.loader import RepoConfig

_MARKS: dict[str, Mark] = {
    **dict.fromkeys(("+1", "heart", "hooray", "rocket"), "helpful"),
    **dict.fromkeys(("-1", "confused"), "unhelpful"),
}


class GitHubIssue:
    name = "github"

    def __init__(self, repository: Repository, read: IssueThread, config: RepoConfig, login: str) -> None:
        self._repository = repository
        self._read = read
        self._config = config
        self._labeller = Labeller(repository, read.issue, config.settings.labels, login)
        self._own = {own.id: own for own in read.own}  # kept up to date with each change
        self.posted_as: str | None = None

    def remove_doubles(self) -> list[str]:
        """GitHub can store a comment after we have given up on the POST, looked for it, and posted it again."""
        speakers = self._read.written_by("self", "reporter", "maintainer", "other")
        neighbours = pairwise(self._own.get(comment.id) for comment in speakers)
        doubles = [second.id for first, second in neighbours if first and second and first.marker == second.marker]
        for comment_id in doubles:
            self._repository.delete_comment(comment_id)
            del self._own[comment_id]
        return list(map(str, doubles))

    def load(self) -> Loaded:
        read, issue, settings = self._read, self._read.issue, self._config.settings
        conversation = Conversation(
            read.thread,
            [int(message.id or 0) for message in read.thread.messages],
            [own.reply for own in self._own.values()],
            read.commands,
            list(self._reactions()),
            welcome=not is_bot(issue.author, settings),
            ignored=not set(map(str.lower, settings.ignore_labels)).isdisjoint(map(str.lower, issue.label_names)),
            locked=issue.locked,
        )
        last = [issue, *read.written_by("reporter", "maintainer", "other")][-1]
        fingerprint = read.fingerprint(settings.labels.names)
        return Loaded(conversation, mask(issue.title), issue.html_url, last.created_at, fingerprint)

    def position(self, message_id: str) -> int:
        return int(message_id)

    def post(self, change: Post | Refer, plan: Plan) -> Reply:
        if isinstance(change, Refer):
            if (own := self._own[change.reply.position]).comment.is_hidden:
                return self._post(own.marker, own.text)
            return self._post(Marker("unchanged"), notes.unchanged_note(f"#issuecomment-{change.reply.id}", plan))
        return self._post(change.marker, self._addressed(change.marker, change.text))

    def post_words(self, marker: Marker, text: str) -> Reply:
        return self._post(marker, text)

    def restore(self, reply: Reply, text: str, plan: Plan) -> Reply | None:
        own = self._own[reply.position]
        self._labeller.add(self._labeller.label_of(own.marker))
        return self._rewrite(own, replace(own.marker, state="standing"), unfolded(own.text))

    def edit(self, change: Edit, plan: Plan) -> Reply | None:
        own, text = self._own[change.reply.position], fitted(self._addressed(change.marker, change.text))
        if own.marker.state == "outdated" and change.marker.kind == "diagnose":
            self._labeller.add(self._labeller.label_of(change.marker))
        is_current = own.marker == replace(change.marker, digest=digest_of(text))
        return None if is_current else self._rewrite(own, change.marker, text)

    def retire(self, change: Retire, plan: Plan) -> None:
        own = self._own[change.reply.position]
        others = (each.marker for each in self._own.values() if each is not own and each.marker.state == "standing")
        if (label := self._labeller.label_of(own.marker)) not in map(self._labeller.label_of, others):
            self._labeller.remove(label)
        text = folded(own.text, change.state, plan.verdict.language, again=own.marker.state != "standing")
        self._rewrite(own, replace(own.marker, state=change.state), text)

    def notify(self, notice: Notice, plan: Plan) -> Reply | None:
        match notice:
            case SecretWarning(kinds):
                return self._post(Marker("secret", ",".join(kinds)), notes.secret_note(kinds, plan.verdict.language))
            case CommandNotice("help"):
                return self._post(Marker("help"), notes.help_note(self._config))
            case CommandNotice("explain"):
                return self._post(Marker("explain"), notes.explain_note(plan, self._config))
            case CommandNotice("muted" | "unmuted", command):
                for comment in self._read.comments:
                    if comment.id == command.position and not comment.reactions.thumbs_up:
                        self._repository.thumbs_up(comment.id)
            case RequestAnswered(request, at):
                self._labeller.remove(self._labeller.label_of(request.marker), answered_at=at)
        return None

    def _addressed(self, marker: Marker, text: str) -> str:
        """A hand-over is the only reply that mentions anyone, and only those whom the repository names."""
        handles = [f"@{name.removeprefix('@')}" for name in self._config.settings.hand_over_to]
        return f"{text}\ncc {' '.join(handles)}\n" if handles and marker.kind == "handover" else text

    def _reactions(self) -> Iterator[Reaction]:
        """Reactions have no webhook, so each pass looks for them."""
        for own in self._own.values():
            wanted = own.marker.pattern and own.comment.reactions.total_count
            for reaction in self._repository.reactions(own.id) if wanted else ():
                if reaction.user and reaction.content in _MARKS:
                    login = reaction.user.login
                    yield Reaction(str(own.id), _MARKS[reaction.content], login, login == self._read.issue.author.login)

    def _post(self, marker: Marker, text: str) -> Reply:
        text = fitted(text)
        self._labeller.add(self._labeller.label_of(marker))
        comment = self._repository.post_comment(self._read.issue.number, with_marker(marker, text))
        self._own[comment.id] = OwnComment(comment, replace(marker, digest=digest_of(text)), text)
        self.posted_as = comment.author.login
        return self._own[comment.id].reply

    def _rewrite(self, own: OwnComment, marker: Marker, text: str) -> Reply:
        self._repository.edit_comment(own.id, with_marker(marker, text))
        self._own[own.id] = OwnComment(own.comment, replace(marker, digest=digest_of(text)), text)
        return self._own[own.id].reply
