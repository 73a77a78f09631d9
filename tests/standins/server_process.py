"""The real `kubetriage serve` as a child process, and GitHub's side of a webhook delivery."""

import hashlib
import hmac
import json
import os
import re
import subprocess
import sys
import time
import uuid

import requests

WEBHOOK_SECRET = "standin-webhook-secret"


def eventually(condition, what, seconds=90):
    """The limit only ends a hang; nothing is measured by it."""
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return outcome


def signed_headers(event, body, secret=WEBHOOK_SECRET):
    signature = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return {"X-GitHub-Event": event, "X-GitHub-Delivery": str(uuid.uuid4()), "X-Hub-Signature-256": signature}


class ServerProcess:
    def __init__(self, folder, settings, *options):
        self._options = options
        folder.mkdir(exist_ok=True)
        self._folder, self._log_file = folder, folder / "server.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("KUBETRIAGE_", "GITHUB_", "SLACK_"))}
        self._environment = inherited | {"KUBETRIAGE_EMBEDDINGS": "off"} | settings
        self._process = self.url = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log_file.read_text()

    @property
    def sign_in_link(self):
        return re.findall(r"one-time link: (\S+)", self.log)[-1]

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        command = [sys.executable, "-c", "from handlers.cli.main import main; main()", "serve", "--port", "0"]
        command += self._options
        with self._log_file.open("a") as log:
            start = len(self.log)
            self._process = subprocess.Popen(command, cwd=self._folder, env=self._environment, stdout=log, stderr=log)

        def address():
            assert self._process.poll() is None, self.log
            return re.search(r"listening on (http://[\d.:]+);", self.log[start:])

        try:
            self.url = eventually(address, "the server to listen")[1]
        except AssertionError:
            self.kill()
            raise

    def kill(self):
        self._process.kill()
        self._process.wait()

    def stop(self):
        self._process.terminate()
        return self._process.wait()

    def deliver(self, event, payload):
        body = json.dumps(payload).encode()
        return requests.post(f"{self.url}/github/webhook", body, headers=signed_headers(event, body), timeout=60)
