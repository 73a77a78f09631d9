"""What a core case's reporter pasted gives the same finding in a file, in an archive, and in a screenshot."""

from dataclasses import replace

import pytest

from bot.evidence.lines import read_passage
from bot.files.thread_file import load_thread
from bot.triage import triage
from knowledge.loader import load_knowledge
from tests.files import healthy_export, quiet_log, read, screenshot, tar_of
from tests.threads import CASES

DIAGNOSED = [path for path in sorted((CASES / "core").glob("*.yaml")) if "outcome: diagnose" in path.read_text("utf-8")]
PACKINGS = {
    "attached": lambda output: read(output, "output.txt"),
    "buried": lambda output: read(f"{quiet_log(2500)}{output}\n{quiet_log(2500)}", "output.txt"),
    "archived": lambda output: read(tar_of(healthy_export() | {"output.txt": output}), "logs.tar.gz"),
}
cases = pytest.mark.parametrize("path", DIAGNOSED, ids=lambda path: path.stem)


def findings_with_output_moved(path, pack):
    """The top finding as pasted; and with all the output taken out of the messages, and attached to the last."""
    thread = load_thread(path)
    messages, output = list(thread.messages), []
    own = [position for position, message in enumerate(messages) if message.role == "reporter"]
    for position in own:
        lines = read_passage(messages[position].body, position).lines
        output += [line.raw for line in lines if not line.prose]
        messages[position] = replace(messages[position], body="\n".join(line.raw for line in lines if line.prose))
    messages[own[-1]] = replace(messages[own[-1]], attachments=pack("\n".join(output)))
    verdicts = (triage(each, load_knowledge()) for each in (thread, replace(thread, messages=tuple(messages))))
    return [(verdict.outcome, verdict.findings[0].id) for verdict in verdicts]


@cases
@pytest.mark.parametrize("packing", PACKINGS)
def test_in_a_file(path, packing):
    pasted, moved = findings_with_output_moved(path, PACKINGS[packing])
    assert moved == pasted


@pytest.mark.heavy
@cases
@pytest.mark.parametrize("dark", [True, False], ids=["dark", "light"])
def test_in_a_screenshot(path, dark):
    pasted, moved = findings_with_output_moved(path, lambda output: read(screenshot(output, dark), "shot.png"))
    assert moved == pasted
