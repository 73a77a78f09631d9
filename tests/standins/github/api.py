"""The stand-in's HTTP: credentials, faults, paging and ETags, around the endpoints."""

import hashlib
import json
import time

import jwt
from aiohttp import web

from tests.files import tar_of
from tests.standins.github import oauth
from tests.standins.github import world as github
from tests.standins.github.endpoints import ENDPOINTS, Call, Refusal


def application(world, prefix):
    app = web.Application()
    for method, path, endpoint in ENDPOINTS:
        app.router.add_route(method, prefix + path, _handler(world, prefix, endpoint))
        if "{owner}/{name}" in path:  # redirects and Link headers name a repository by its id
            by_id = path.replace("/repos/{owner}/{name}", "/repositories/{repository_id}")
            app.router.add_route(method, prefix + by_id, _handler(world, prefix, endpoint))
    oauth.add_routes(app, world)
    app.router.add_get(prefix + "/codeload/{name:.+}", _archive_handler(world))
    return app


def _archive_handler(world):
    async def handle(request):
        if "Authorization" in request.headers:
            raise web.HTTPBadRequest(text="the token was sent to the download host")
        files = world.repos[request.match_info["name"]].files
        return web.Response(body=tar_of({f"owner-name-0000000/{path}": text for path, text in files.items()}))

    return handle


def _handler(world, prefix, endpoint):
    async def handle(request):
        body = await request.json() if request.can_read_body else None
        with world.lock:
            call = Call(world, request.path.removeprefix(prefix), request.match_info, dict(request.query), body)
            call.method = request.method
            fault = world.fault_for(request.method, call.path)
            if not fault or fault.carried_out:
                response = _answer(request, call, endpoint)
        if fault and fault.status is None:
            request.transport.abort()
        elif fault:
            return web.json_response({"message": fault.message}, status=fault.status, headers=fault.headers)
        return response

    return handle


def _answer(request, call, endpoint):
    world, token = call.world, request.headers.get("Authorization", "").partition(" ")[2]
    try:
        _authenticate(call, token)
        if world.used >= world.quota:
            raise Refusal(403, "API rate limit exceeded")
        if token in world.readers and request.method != "GET":
            raise Refusal(403, "Resource not accessible by personal access token")
        status, answer = endpoint(call)
        headers = {}
    except Refusal as refusal:
        status, headers = refusal.status, refusal.headers
        answer = {"message": refusal.message, "documentation_url": "https://docs.github.com/rest"}
    if request.method == "GET" and status == 200:
        if isinstance(answer, list) and "/contents/" not in call.path:
            answer = _page(call, answer, headers)
        headers["ETag"] = f'W/"{hashlib.sha256(json.dumps(answer).encode()).hexdigest()}"'
        if request.headers.get("If-None-Match") == headers["ETag"]:
            status, answer = 304, None
    world.used += status != 304
    limit = {"Limit": world.quota, "Remaining": max(0, world.quota - world.used), "Reset": int(time.time()) + 1800}
    headers = {f"X-RateLimit-{name}": str(value) for name, value in limit.items()} | headers
    if token in world.scopes:
        headers["X-OAuth-Scopes"] = world.scopes[token]
    call.world.exchanges.append(
        github.Exchange(request.method, call.named_path, call.query, call.body, call.login, status, answer)
    )
    if answer is None:
        return web.Response(status=status, headers=headers)
    return web.json_response(answer, status=status, headers=headers)


def _authenticate(call, token):
    logins = {"": None, github.TOKEN: github.TOKEN_LOGIN, github.WORKFLOW_TOKEN: github.WORKFLOW_LOGIN}
    logins |= call.world.user_tokens
    if token in logins:
        call.login = logins[token]
    elif token in call.world.installation_tokens:
        call.login, call.installation = github.APP_LOGIN, call.world.installation_tokens[token]
    else:
        try:
            claims = jwt.decode(token, github.app_key().public_key(), ["RS256"], issuer=github.APP_ID)
        except jwt.PyJWTError as error:
            raise Refusal(401, "Bad credentials") from error
        call.as_app = claims["exp"] - claims["iat"] <= 660
    for_app_only = call.path == "/app" or call.path.startswith("/app/") or call.path.endswith("/installation")
    if for_app_only != call.as_app:
        raise Refusal(401, "Bad credentials")


def _page(call, items, headers):
    size, page = min(int(call.query.get("per_page", 30)), 100), int(call.query.get("page", 1))
    if page * size < len(items):
        headers["Link"] = f'<{call.url_by_id(call.query | {"page": page + 1})}>; rel="next"'
    return items[(page - 1) * size : page * size]
