"""What the stand-in Slack holds, and what people can do in it. Each act leaves its deliveries in the outbox."""

import copy
import itertools
import time
from collections import defaultdict

from tests.standins.slack import composer
from tests.standins.slack.block_kit import shown, walk

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "standin-bot-token", "standin-app-token", "standin-signing-secret"
BOT_USER, BOT_ID = "UBOT", "BBOT"
REPORTER, MAINTAINER, STRANGER = "UREPORTER", "UMAINTAINER", "USTRANGER"
SUPPORT, LOUNGE, ELSEWHERE, DIRECT = "CSUPPORT", "CLOUNGE", "CELSEWHERE", f"D{REPORTER}"
MENTION = f"<@{BOT_USER}>"


class Workspace:
    """The bot is a member everywhere but in ELSEWHERE."""

    def __init__(self):
        self.url = ""
        self.messages = defaultdict(dict)  # by channel and ts
        self.ephemerals = []
        self.dismissed = []  # whose private message was deleted through a response address
        self.files_redirect = None  # Enterprise Grid sends a download on to /files-origin, which wants the token too
        self.views = []
        self.files = {}  # by id: (document, content)
        self.response_urls = {}  # by token: [channel, user, uses left]
        self.triggers = set()
        self.outbox = []  # (Socket Mode's envelope type, payload)
        self.calls = []  # the names of methods
        self.faults = defaultdict(list)  # by method, used up in order: a status, a code, a response, or "lost answer"
        self.violations = []
        self.sockets = []
        self.acknowledgements = {}  # by envelope id
        self.loop = None
        self.clock = time.time() - 86_400  # in the past, so that the bot never waits for a paste's next piece
        self._ids = itertools.count(1)

    def tick(self, seconds=10):
        self.clock += seconds
        return f"{self.clock:.6f}"

    def new_id(self, prefix):
        return f"{prefix}{next(self._ids):04d}"

    def take_deliveries(self):
        deliveries, self.outbox = self.outbox, []
        return deliveries

    def post(self, typed, *, by=REPORTER, channel=SUPPORT, under=None, rich=True, **more):
        """Returns the first piece."""
        if under:
            channel, more = under["channel"], more | {"thread_ts": under["ts"], "parent_user_id": under["user"]}
        if "files" in more:
            more["subtype"] = "file_share"
        self.tick()
        parts = [composer.composed(piece, rich=rich) for piece in composer.pieces(typed)]
        added = [self.add(channel, {"user": by, "ts": self.tick(0.2), **part, **more}) for part in parts]
        return added[0]

    def add(self, channel, fields):
        message = self.messages[channel][fields["ts"]] = {"type": "message", "channel": channel, **fields}
        if MENTION in message["text"] and not channel.startswith("D"):
            self._announce(message | {"type": "app_mention"})
        self._announce(message)
        return message

    def edit(self, message, typed):
        self.change(message, **composer.composed(typed), edited={"user": message["user"], "ts": self.tick()})

    def change(self, message, **fields):
        previous = dict(message)
        message.update(fields)
        self._announce_change(message, "message_changed", message=message, previous_message=previous)

    def delete(self, message):
        if self.thread(message)[1:]:
            self.change(message, subtype="tombstone", user="USLACKBOT", text="This message was deleted.", blocks=[])
        else:
            del self.messages[message["channel"]][message["ts"]]
            self._announce_change(message, "message_deleted", deleted_ts=message["ts"], previous_message=message)

    def upload(self, name, content, mimetype="text/plain"):
        file_id = self.new_id("F")
        document = {"id": file_id, "name": name, "mimetype": mimetype, "mode": "snippet", "preview": "…"}
        self.files[file_id] = (document | {"url_private": f"{self.url}/files-pri/{file_id}/file"}, content)
        return self.files[file_id][0]

    def command(self, typed, *, by=REPORTER, channel=SUPPORT):
        self.triggers.add(trigger := self.new_id("trigger"))
        fields = {"command": "/kubetriage", "text": composer.wrapped(typed), "user_id": by, "channel_id": channel}
        fields |= {"team_id": "T1", "trigger_id": trigger, "response_url": self._response_url(channel, by)}
        self.outbox.append(("slash_commands", fields))

    def submit(self, view, typed="", files=()):
        entered = {
            "rich_text_input": {"rich_text_value": composer.rich_text(typed) if typed else None},
            "file_input": {"files": list(files)},
        }
        fields = ((block["block_id"], block["element"]) for block in view["blocks"])
        values = {name: {each["action_id"]: {"type": each["type"]} | entered[each["type"]]} for name, each in fields}
        self._interact("view_submission", REPORTER, view=view | {"state": {"values": values}})

    def shortcut(self, message, *, by=STRANGER):
        about = {"callback_id": "triage", "action_ts": self.tick(), "message": copy.deepcopy(message)}
        self._interact("message_action", by, message["channel"], **about)

    def press(self, message, label, *, by=REPORTER):
        (button,) = (node for node in walk(message) if node.get("type") == "button" and node["text"]["text"] == label)
        about = {"message": copy.deepcopy(message)} if "ts" in message else {}
        self._interact("block_actions", by, message["channel"], actions=[button | {"action_ts": self.tick()}], **about)

    def thread(self, root):
        in_channel = list(self.messages[root["channel"]].values())
        return [each for each in in_channel if root["ts"] in (each["ts"], each.get("thread_ts"))]

    def replies(self, root):
        return [each for each in self.thread(root) if each["user"] == BOT_USER]

    def told(self, user=REPORTER):
        """What the bot has said to this person alone, outside the threads of direct messages."""
        direct = [m for m in self.messages[f"D{user}"].values() if m["user"] == BOT_USER and "thread_ts" not in m]
        return [shown(each) for each in (*direct, *(each for each in self.ephemerals if each["user"] == user))]

    def _response_url(self, channel, user):
        self.response_urls[token := self.new_id("response")] = [channel, user, 5]
        return f"{self.url}/hooks/{token}"

    def _interact(self, kind, user, channel=None, **fields):
        if channel:
            fields |= {"channel": {"id": channel}, "response_url": self._response_url(channel, user)}
        self.outbox.append(("interactive", {"type": kind, "team": {"id": "T1"}, "user": {"id": user}, **fields}))

    def _announce_change(self, about, subtype, **fields):
        self._announce(
            {"type": "message", "subtype": subtype, "channel": about["channel"], "ts": self.tick(1), **fields}
        )

    def _announce(self, event):
        if event["channel"] != ELSEWHERE:
            envelope = {"type": "event_callback", "team_id": "T1", "event_id": self.new_id("Ev")}
            self.outbox.append(("events_api", envelope | {"event": copy.deepcopy(event)}))
