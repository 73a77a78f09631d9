"""Creates your own GitHub App from app-manifest.json, and writes its credentials to a settings file.

GitHub takes a manifest only from a signed-in browser, so this serves one page on loopback and waits for the answer.
"""

import argparse
import html
import json
import os
import re
import secrets
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, quote, urlsplit
from urllib.request import Request, urlopen

PUBLIC_API = "https://api.github.com"
FORM = """<!doctype html><title>kubetriage</title>
<form method="post" action="{action}"><input type="hidden" name="manifest" value="{manifest}">
<p>GitHub will show you the App's name before it creates anything.</p><button>Continue to GitHub</button></form>"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--org", help="the organisation that will own the App; default: your own account")
    parser.add_argument("--url", help="the server's public address; without one, the App polls")
    parser.add_argument("--output", type=Path, default=Path("kubetriage.env"), help="default: %(default)s")
    options = parser.parse_args()
    if options.url and not re.fullmatch(r"https?://\S+", options.url):
        parser.error("--url must be an address such as https://triage.example.com")
    # Checked now, because GitHub shows the credentials only once.
    if options.output.exists() or not os.access(options.output.parent, os.W_OK):
        parser.error(f"{options.output} must be a new file in a folder that you can write to")
    api = os.environ.get("GITHUB_API_URL", PUBLIC_API).rstrip("/")
    web_url = api.replace("://api.", "://").removesuffix("/api/v3")
    owner = f"/organizations/{quote(options.org, safe='')}" if options.org else ""
    code = code_from_browser(f"{web_url}{owner}/settings/apps/new", manifest_for(options.org, options.url, web_url))
    try:
        with urlopen(
            Request(f"{api}/app-manifests/{quote(code, safe='')}/conversions", method="POST"), timeout=30
        ) as r:
            app = json.load(r)
    except OSError as error:
        sys.exit(f"GitHub did not hand over the App's credentials ({error}): generate a key on its settings page")
    write_settings(options.output, app, api, webhook=bool(options.url))
    print(f"Wrote {options.output}. Now install the App: {app['html_url']}/installations/new")


def manifest_for(org: str | None, url: str | None, web_url: str) -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(Path(__file__).with_name("app-manifest.json").read_text())
    if org:
        manifest["name"] += f"-{org}"[:24]  # a name is unique across GitHub, and has at most 34 characters
    if url:
        return manifest | {"url": url, "hook_attributes": {"url": f"{url.rstrip('/')}/github/webhook"}}
    return manifest | {"url": web_url, "hook_attributes": {"url": web_url, "active": False}, "default_events": []}


def code_from_browser(form_url: str, manifest: dict[str, Any]) -> str:
    state = secrets.token_urlsafe()
    codes: list[str] = []

    class Page(BaseHTTPRequestHandler):
        timeout = 2  # a browser opens spare connections and leaves them idle

        def do_GET(self) -> None:
            query = parse_qs(urlsplit(self.path).query)
            if query.get("state") != [state]:
                self.send_error(404)
                return
            codes.extend(query.get("code", []))
            filled = json.dumps(manifest | {"redirect_url": address})
            form = FORM.format(action=html.escape(f"{form_url}?state={state}"), manifest=html.escape(filled))
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(("Go back to the terminal." if codes else form).encode())

        def log_message(self, format: str, *args: object) -> None:
            """The request line holds the code, which is as good as the private key."""

    with HTTPServer(("127.0.0.1", 0), Page) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Open {address}?state={state}", flush=True)
        while not codes:
            server.handle_request()
    return codes[0]


def write_settings(path: Path, app: dict[str, Any], api: str, *, webhook: bool) -> None:
    settings = {"GITHUB_API_URL": api, "GITHUB_APP_ID": str(app["id"]), "GITHUB_APP_PRIVATE_KEY": app["pem"]}
    settings["KUBETRIAGE_MODE"] = "draft"
    if webhook:
        settings["GITHUB_WEBHOOK_SECRET"] = app["webhook_secret"]
    path.touch(mode=0o600, exist_ok=False)
    path.write_text("".join(f"{name}={json.dumps(value)}\n" for name, value in settings.items()))


if __name__ == "__main__":
    main()
