"""The stand-in's HTTP side. It grants only the scopes that the project's manifest asks for."""

import asyncio
from pathlib import Path

import yaml
from aiohttp import web

from tests.standins.slack.block_kit import message_faults, view_faults
from tests.standins.slack.workspace import APP_TOKEN, BOT_ID, BOT_TOKEN, BOT_USER, ELSEWHERE

MANIFEST = yaml.safe_load((Path(__file__).parents[3] / "deploy/slack/manifest.yaml").read_text())
RETRY_AFTER = 30
PAGE = 15

_SCOPES = {
    "chat.postMessage": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.update": "chat:write",
    "chat.delete": "chat:write",
    "conversations.replies": "channels:history",
    "files.info": "files:read",
}


class Refusal(Exception):
    pass


def application(workspace):
    slack = _Slack(workspace)
    app = web.Application()
    app.router.add_post("/api/{method}", slack.call)
    app.router.add_post("/hooks/{token}", slack.respond)
    app.router.add_get("/{host:files-pri|files-origin}/{id}/file", slack.download)
    app.router.add_get("/link/{ticket}", slack.socket)
    return app


class _Slack:
    def __init__(self, workspace):
        self._workspace = workspace
        self._tickets = set()

    async def call(self, request):
        method = request.match_info["method"]
        is_json = request.content_type == "application/json" and request.can_read_body
        arguments = dict(request.query) | (await request.json() if is_json else dict(await request.post()))
        fault = self._fault(method)
        if isinstance(fault, int):
            return _failure(fault)
        if isinstance(fault, dict):  # as from an edge server or a proxy
            return web.Response(**fault)
        try:
            token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
            _require(request.headers.get("Authorization") == f"Bearer {token}", "invalid_auth")
            _require(_SCOPES.get(method) in (None, *MANIFEST["oauth_config"]["scopes"]["bot"]), "missing_scope")
            _require(fault in (None, "lost answer"), fault)
            _require(arguments.get("channel") != ELSEWHERE, "not_in_channel")
            answer = getattr(self, "_" + method.replace(".", "_").lower())(arguments)
        except Refusal as refusal:
            return web.json_response({"ok": False, "error": str(refusal)})
        scopes = {"X-OAuth-Scopes": ",".join(MANIFEST["oauth_config"]["scopes"]["bot"])}
        return _failure(504) if fault else web.json_response({"ok": True, **(answer or {})}, headers=scopes)

    async def respond(self, request):
        if fault := self._fault("response"):
            return _failure(fault)
        channel, user, uses = grant = self._workspace.response_urls.get(request.match_info["token"], ["", "", 0])
        if not uses:
            return web.Response(status=404, text="expired_url")
        grant[2] -= 1
        message = await request.json()
        if "delete_original" in message:
            self._workspace.violations += ["delete_original must stand alone"] * (len(message) > 1)
            self._workspace.dismissed.append(user)
            return web.Response(text="ok")
        self._checked(message)
        if message.get("response_type") == "in_channel":
            self._chat_postmessage(message | {"channel": channel})
        else:
            self._workspace.ephemerals.append(message | {"channel": channel, "user": user})
        return web.Response(text="ok")

    async def download(self, request):
        fault = self._fault("download")
        if isinstance(fault, int):
            return _failure(fault)
        if fault or request.headers.get("Authorization") != f"Bearer {BOT_TOKEN}":
            return web.Response(text="<!DOCTYPE html><title>Sign in</title>", content_type="text/html")
        if self._workspace.files_redirect and request.match_info["host"] == "files-pri":
            raise web.HTTPFound(f"{self._workspace.files_redirect}/{request.match_info['id']}/file")
        return web.Response(body=self._workspace.files[request.match_info["id"]][1], content_type="text/plain")

    async def socket(self, request):
        is_fresh = request.match_info["ticket"] in self._tickets
        self._tickets.discard(request.match_info["ticket"])
        if self._fault("handshake") or not is_fresh:
            return _failure(503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._workspace.loop = asyncio.get_running_loop()
        self._workspace.sockets.append((socket, request.transport))
        async for frame in socket:
            acknowledgement = frame.json()
            self._workspace.acknowledgements[acknowledgement["envelope_id"]] = acknowledgement.get("payload")
        return socket

    def _fault(self, name):
        self._workspace.calls.append(name)
        return self._workspace.faults[name].pop(0) if self._workspace.faults[name] else None

    def _checked(self, document, find_faults=message_faults):
        self._workspace.violations += (faults := find_faults(document))
        _require(not faults, "invalid_blocks")
        return document

    def _own(self, arguments):
        message = self._workspace.messages[arguments["channel"]].get(arguments["ts"])
        _require(message, "message_not_found")
        _require(message["user"] == BOT_USER, "cant_update_message")
        return message

    def _auth_test(self, _):
        return {"user_id": BOT_USER, "bot_id": BOT_ID, "team_id": "T1", "url": "https://example.slack.com/"}

    def _apps_connections_open(self, _):
        self._tickets.add(ticket := self._workspace.new_id("ticket"))
        return {"url": f"{self._workspace.url.replace('http', 'ws')}/link/{ticket}"}

    def _chat_postmessage(self, arguments):
        channel = arguments["channel"]
        fields = {name: value for name, value in self._checked(arguments).items() if name != "channel"}
        fields |= {"user": BOT_USER, "bot_id": BOT_ID, "ts": self._workspace.tick(1)}
        return {"ts": self._workspace.add(f"D{channel}" if channel.startswith("U") else channel, fields)["ts"]}

    def _chat_postephemeral(self, arguments):
        # Slack accepts a note under a message without replies, and never shows it.
        under = {"channel": arguments["channel"], "ts": arguments.get("thread_ts")}
        if not under["ts"] or self._workspace.thread(under)[1:]:
            self._workspace.ephemerals.append(self._checked(arguments))

    def _chat_update(self, arguments):
        content = {name: self._checked(arguments)[name] for name in ("text", "blocks")}
        self._workspace.change(self._own(arguments), **content, edited={"ts": self._workspace.tick(1)})

    def _chat_delete(self, arguments):
        self._workspace.delete(self._own(arguments))

    def _conversations_replies(self, arguments):
        thread, start = self._workspace.thread(arguments), int(arguments.get("cursor", 0))
        _require(thread, "thread_not_found")
        cursor = str(start + PAGE) if thread[start + PAGE :] else ""
        return {"messages": thread[start : start + PAGE], "response_metadata": {"next_cursor": cursor}}

    def _conversations_history(self, arguments):
        return {"messages": list(self._workspace.messages[arguments["channel"]].values())[-1:]}

    def _files_info(self, arguments):
        _require(arguments["file"] in self._workspace.files, "file_not_found")
        return {"file": self._workspace.files[arguments["file"]][0]}

    def _views_open(self, arguments):
        _require(arguments["trigger_id"] in self._workspace.triggers, "expired_trigger_id")
        self._workspace.triggers.remove(arguments["trigger_id"])
        view = self._checked(arguments["view"], view_faults)
        self._workspace.views.append(view | {"id": self._workspace.new_id("V")})


def _require(condition, error):
    if not condition:
        raise Refusal(error)


def _failure(status):
    if status == 429:
        limited = {"ok": False, "error": "ratelimited"}
        return web.json_response(limited, status=429, headers={"Retry-After": str(RETRY_AFTER)})
    return web.Response(status=status, text="<html>upstream error</html>", content_type="text/html")
