"""The Action installs little, so these run it with every other package hidden."""

import json
import os
import subprocess
import sys
from importlib.metadata import packages_distributions, requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from handlers.repo_config.settings import SETTINGS_PATH
from tests.standins.github import standin_github
from tests.standins.github.world import WORKFLOW_TOKEN
from tests.standins.inline_bot import said
from tests.standins.reports import STALE_CRDS

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "deploy/github/action.sh"
QUESTION = ("How do I configure failover?", "Is there a way to move workloads when a Karmada member goes down?")


def installed_by_the_action():
    lines = (ROOT / "deploy/github/requirements.txt").read_text().splitlines()
    waiting, found = [Requirement(line) for line in lines if not line.startswith("#")], set()
    while waiting:
        wanted = waiting.pop()
        found.add(canonicalize_name(wanted.name))
        for each in map(Requirement, requires(wanted.name) or ()):
            if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *wanted.extras)):
                waiting.append(each)
    return found


def run_slim(github, tmp_path):
    allowed = installed_by_the_action() | {"kubetriage"}
    owners = packages_distributions()
    hidden = [name for name, packages in owners.items() if allowed.isdisjoint(map(canonicalize_name, packages))]
    hidden = [name for name in hidden if name not in sys.stdlib_module_names]
    program = f"import sys; sys.modules.update(dict.fromkeys({hidden})); from handlers.cli.main import main; main()"
    (tmp_path / "event.json").write_text(json.dumps(github.outbox[-1][1]))
    runner = {"GITHUB_API_URL": github.api_url, "GITHUB_TOKEN": WORKFLOW_TOKEN, "GITHUB_EVENT_NAME": "issues"}
    runner["GITHUB_EVENT_PATH"] = str(tmp_path / "event.json")
    own = {name: value for name, value in os.environ.items() if not name.startswith("GITHUB_")}
    return subprocess.run([sys.executable, "-c", program, "action"], env=own | runner, cwd=ROOT, check=False).returncode


def test_all_that_the_action_installs_is_pinned():
    pinned = {
        canonicalize_name(line.partition("==")[0]) for line in (ROOT / "constraints.txt").read_text().splitlines()
    }
    assert installed_by_the_action() <= pinned


def test_its_requirements_are_enough_to_diagnose(tmp_path):
    with standin_github() as github:
        issue = github.open_issue(*STALE_CRDS)
        assert run_slim(github, tmp_path) == 0 and said(issue) == ["diagnose"]


@pytest.mark.heavy
def test_a_search_of_docs_asks_for_more_packages_before_anything_is_posted(tmp_path):
    with standin_github() as github:
        github.repo.files[SETTINGS_PATH] = "docs: karmada"
        github.open_issue(*QUESTION)
        assert run_slim(github, tmp_path) == 3 and not github.writes


def test_the_interpreter_is_told_where_its_library_is_and_status_3_installs_the_rest(tmp_path):
    programs = {
        "python/bin/python": 'echo "$LD_LIBRARY_PATH" > "$RUNNER_TEMP/installed"',
        "kubetriage/bin/kubetriage": 'test -f "$RUNNER_TEMP/installed" || exit 3',
    }
    for name, script in programs.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o700)
    runner = {"PATH": os.environ["PATH"], "RUNNER_TEMP": str(tmp_path), "PYTHON": str(tmp_path / "python/bin/python")}
    subprocess.run(["bash", SCRIPT, "triage"], env=runner, check=True)
    assert Path((tmp_path / "installed").read_text().strip()).resolve() == (tmp_path / "python/lib").resolve()
