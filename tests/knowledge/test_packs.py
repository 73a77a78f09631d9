import json
import re

import jsonschema
import pytest
import yaml

from bot.authoring.check import HEALTHY, check_patterns
from knowledge.catalogue import json_schema
from knowledge.loader import BUILT_IN, load_knowledge, pack_paths
from knowledge.schema import steps_of
from scripts.generate_docs import DOCS, generated
from tests.threads import verdict_of

PATTERNS = load_knowledge().patterns


def test_every_pattern_passes_its_own_examples():
    assert [remark for remark in check_patterns(load_knowledge(), PATTERNS) if remark.level == "error"] == []


@pytest.mark.parametrize("path", sorted(HEALTHY.glob("*.txt")), ids=lambda path: path.stem)
@pytest.mark.parametrize("repo", ["", "karmada-io/karmada"])
def test_healthy_output_gets_no_diagnosis(path, repo):
    assert verdict_of(path.read_text("utf-8"), repo=repo, summoned=True).outcome == "ask"


def test_a_destructive_command_carries_a_warning():
    destructive = re.compile(
        r"\brm -\w*[rf]|kubeadm reset|\bdeinit\b|--force(?: |$)|delete (?:ns|namespace|pvc?|crd|cluster)\b"
    )
    steps = [(name, step) for name, pattern in PATTERNS.items() for step in steps_of(pattern)]
    assert [name for name, step in steps if destructive.search(step.command or "") and not step.warning] == []


def test_the_packs_fit_the_published_schema():
    validator = jsonschema.Draft202012Validator(json.loads(json_schema()))
    for path in pack_paths(BUILT_IN):
        errors = validator.iter_errors(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader))
        assert [f"{path.name}: {error.json_path}" for error in errors] == []


def test_generated_docs_are_current():
    assert [path.name for path, text in generated().items() if path.read_text("utf-8") != text] == [], "run make docs"


def test_the_manuals_example_passes_check():
    example = re.search(r"```yaml\n(.*?)```", (DOCS / "patterns.md").read_text("utf-8"), re.DOTALL)[1]
    knowledge = load_knowledge(texts={"manual": example})
    assert check_patterns(knowledge, {"shop-connection-limit"}) == []
