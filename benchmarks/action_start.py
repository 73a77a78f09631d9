"""The Action's start, cold and from its cache: `python -m benchmarks.action_start`. It installs packages.

It runs action.yml's own steps on a new issue of the stand-in GitHub. The cache is a local archive, so the time that a
runner takes to fetch one is not counted.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standins.github import standin_github
from tests.standins.github.world import WORKFLOW_TOKEN
from tests.standins.inline_bot import said
from tests.standins.reports import STALE_CRDS

SCRIPT = Path(__file__).parents[1] / "deploy/github/action.sh"


def main() -> None:
    with TemporaryDirectory() as name, standin_github() as github:
        folder = Path(name)
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("KUBETRIAGE", "PYTHON"))}
        environment |= {"PYTHON": sys.executable, "RUNNER_TEMP": name, "GITHUB_OUTPUT": os.devnull}
        environment |= {"GITHUB_API_URL": github.api_url, "GITHUB_TOKEN": WORKFLOW_TOKEN, "GITHUB_EVENT_NAME": "issues"}
        environment["GITHUB_EVENT_PATH"] = str(folder / "event.json")

        def start(label: str, prepare: list[str]) -> float:
            issue = github.open_issue(*STALE_CRDS)
            (folder / "event.json").write_text(json.dumps(github.outbox[-1][1]))
            began, used = time.monotonic(), _cpu_seconds()
            for command in ([str(SCRIPT), "key"], prepare, [str(SCRIPT), "triage"]):
                subprocess.run(command, env=environment, cwd=folder, check=True)
            assert said(issue) == ["diagnose"]
            print(f"{label}: {_cpu_seconds() - used:.1f} CPU s, {time.monotonic() - began:.1f} s")
            return _cpu_seconds() - used

        cold = start("cold", [str(SCRIPT), "install"])
        home = folder / "kubetriage"
        size = sum(path.lstat().st_size for path in home.rglob("*"))
        print(f"installed: {len(list(home.rglob('*.dist-info')))} packages, {size / 1e6:.0f} MB")
        subprocess.run(["tar", "-czf", "cache.tgz", home.name], cwd=folder, check=True)
        shutil.rmtree(home)
        print(f"cache: {(folder / 'cache.tgz').stat().st_size / 1e6:.0f} MB")
        print(f"cold / warm: {cold / start('warm', ['tar', '-xzf', 'cache.tgz']):.1f}")


def _cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


if __name__ == "__main__":
    main()
