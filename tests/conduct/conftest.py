"""One way to hold a conversation on each platform, through its real handler and its stand-in server."""

from contextlib import ExitStack, closing
from itertools import count

import pytest
import yaml

from bot.conversation.policy import Policy
from bot.conversation.reconcile import reconcile
from bot.queue import review
from bot.store import feedback, threads
from knowledge.loader import load_knowledge
from tests.conduct.forum import Post, Topic
from tests.databases import open_database
from tests.standins.github import standin_github, world
from tests.standins.inline_bot import InlineBot, key_of
from tests.standins.inline_bot import said as said_on_github
from tests.standins.slack import standin_slack, workspace
from tests.standins.slack.block_kit import shown
from tests.standins.slack.bot import running_bot
from tests.standins.slack.bot import said as said_in_slack


class Talk:
    """`open` starts a new thread, and everything else is about that thread."""

    def say(self, text, role="reporter"):
        self.write(text, role)
        self.settle()

    def command(self, verb="", role="reporter"):
        self.say(f"/kubetriage {verb}".strip(), role)

    def approve(self):
        with self.database.transaction() as connection:
            review.rule(connection, self.key, "approved", "maintainer")
        self.settle()

    @property
    def replies(self):
        """Each by its kind, after its state unless it stands. Notices are left out."""
        return [each for each in self.kinds if each != "secret"]

    @property
    def state(self):
        with self.database.reading() as connection:
            return threads.find(connection, self.key).reading.state

    @property
    def marks(self):
        with self.database.reading() as connection:
            return {mark for counts in feedback.totals(connection).values() for mark in counts if counts[mark]}

    @property
    def warnings(self):
        return [text for text in self.texts if "rotate it" in text]


class OnGitHub(Talk):
    def __init__(self, stack, folder, mode):
        self.github = stack.enter_context(standin_github())
        self.bot = InlineBot(
            self.github,
            {
                "KUBETRIAGE_DATABASE_URL": f"sqlite:///{folder}/bot.db",
                "KUBETRIAGE_REPOSITORIES": world.REPO,
                "KUBETRIAGE_MODE": mode,
                "GITHUB_API_URL": self.github.api_url,
                "GITHUB_TOKEN": world.TOKEN,
            },
        )
        self.database, self.settle = stack.enter_context(closing(self.bot.database)), self.bot.settle

    def open(self, title, body):
        self.issue = self.github.open_issue(title, body)
        self.key = key_of(self.issue)
        self.settle()

    def write(self, text, role):
        self.github.comment(self.issue, text, by={"other": world.STRANGER}.get(role, role))

    def look_again(self):
        self.bot.later()

    @property
    def kinds(self):
        return said_on_github(self.issue)

    @property
    def texts(self):
        return [comment.body.partition("\n")[2] for comment in self.issue.bot_comments]


class InSlack(Talk):
    def __init__(self, stack, folder, mode):
        self.slack = stack.enter_context(standin_slack())
        channel = {"repository": world.REPO, "maintainers": [workspace.MAINTAINER]}
        (folder / "channels.yaml").write_text(yaml.safe_dump({workspace.SUPPORT: channel}))
        environment = {
            "KUBETRIAGE_DATABASE_URL": f"sqlite:///{folder}/bot.db",
            "KUBETRIAGE_SLACK_CHANNELS": str(folder / "channels.yaml"),
            "KUBETRIAGE_MODE": mode,
            "SLACK_API_URL": f"{self.slack.url}/api/",
            "SLACK_BOT_TOKEN": workspace.BOT_TOKEN,
            "SLACK_SIGNING_SECRET": workspace.SIGNING_SECRET,
            "GITHUB_API_URL": f"{self.slack.url}/no-github",
        }
        bot = stack.enter_context(running_bot(self.slack, environment))
        self.database, self.settle, self.look_again = bot.database, bot.settle, bot.later

    def open(self, title, body):
        self.root = self.slack.post(f"{title}\n{body}")
        self.key = f"slack:{self.root['channel']}/{self.root['ts']}"
        self.settle()

    def write(self, text, role):
        author = {"reporter": workspace.REPORTER, "maintainer": workspace.MAINTAINER}.get(role, workspace.STRANGER)
        self.slack.post(text.replace("/kubetriage", workspace.MENTION), by=author, under=self.root)

    @property
    def kinds(self):
        return said_in_slack(self.slack, self.root)

    @property
    def texts(self):
        return [shown(reply) for reply in self.slack.replies(self.root)]

    @property
    def warnings(self):
        return [text for text in self.slack.told() if "rotate it" in text]


class InAForum(Talk):
    def __init__(self, stack, folder, mode):
        self.database = stack.enter_context(closing(open_database(f"sqlite:///{folder}/bot.db")))
        self.policy, self.numbers = Policy(mode), count(1)

    def open(self, title, body):
        self.topic, self.key = Topic(title, body), f"forum:{next(self.numbers)}"
        self.settle()

    def write(self, text, role):
        self.topic.posts.append(Post(role, text))

    def settle(self):
        with self.database.transaction() as connection:
            thread = threads.follow(connection, self.key, world.REPO, adopted=True)
        reconcile(self.topic, self.database, thread, self.policy, lambda wrong: load_knowledge(disabled=wrong))

    look_again = settle

    @property
    def kinds(self):
        markers = (post.marker for post in self.topic.posts if post.marker)
        return [each.kind if each.state == "standing" else f"{each.state} {each.kind}" for each in markers]

    @property
    def texts(self):
        return [post.text for post in self.topic.posts if post.marker]


@pytest.fixture(params=[OnGitHub, InSlack, InAForum], ids=["github", "slack", "forum"])
def start(request, tmp_path):
    with ExitStack() as stack:
        yield lambda mode="auto": request.param(stack, tmp_path, mode)


@pytest.fixture
def talk(start):
    return start()
