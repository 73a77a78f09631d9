import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import requests

from handlers.github.access import access_for
from handlers.settings import load_settings
from tests.standins.github import standin_github
from tests.standins.github.world import APP_LOGIN, MANIFEST_CODE

SCRIPT = Path(__file__).parents[2] / "deploy/github/create_app.py"


def test_the_manifest_becomes_settings_that_sign_in_as_the_app(tmp_path):
    output = tmp_path / "kubetriage.env"
    command = [sys.executable, SCRIPT, "--org", "acme", "--url", "https://triage.example.com/", "--output", output]
    with standin_github("/api/v3") as github:
        environment = os.environ | {"GITHUB_API_URL": github.api_url}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as script:
            try:
                start = script.stdout.readline().split()[1]
                action, manifest = map(html.unescape, re.findall('(?:action|value)="(.*?)"', requests.get(start).text))
                manifest = json.loads(manifest)
                assert action.startswith(github.api_url.replace("/api/v3", "/organizations/acme/settings/apps/new?"))
                assert manifest["hook_attributes"] == {"url": "https://triage.example.com/github/webhook"}
                assert requests.get(manifest["redirect_url"], {"code": "x", "state": "guessed"}).status_code == 404
                requests.get(manifest["redirect_url"], {"code": MANIFEST_CODE, "state": action.partition("state=")[2]})
                assert script.wait(60) == 0
            finally:
                script.kill()
        settings = load_settings({"KUBETRIAGE_SETTINGS_FILE": str(output)}).github
        assert access_for(settings).login == APP_LOGIN and settings.webhook_secret
    assert output.stat().st_mode & 0o077 == 0 and 'KUBETRIAGE_MODE="draft"' in output.read_text()
    again = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert again.returncode == 2 and "must be a new file" in again.stderr
