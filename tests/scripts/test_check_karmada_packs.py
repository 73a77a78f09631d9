import pytest

from knowledge.base import Knowledge
from knowledge.pack_file import read_pack
from scripts.check_karmada_packs import main
from tests.scripts.test_karmada_releases import commit, git

PULL = "https://github.com/karmada-io/karmada/pull/"
CHANGELOG = f"""
# v1.1.0
- Fixed the lost widgets. ([#10]({PULL}10))
# v1.0.2
- Fixed the lost widgets. ([#11]({PULL}11))
# v1.0.1
- Fixed something else altogether. ([#9]({PULL}9))
"""
PACK = """
patterns:
  - id: karmada-widgets-lost
    title: Widgets are lost
    category: bug
    match: [lost]
    bug: {{fixed: [{fixed}]}}
    cause: "{cause}"
    fix: [{{text: Run it., command: "{command}"}}]
    references: [{pull}10, "{link}"]
"""
SOUND = {
    "fixed": "v1.0.2, v1.1.0",
    "cause": "karmada-scheduler has `--workers`, once `--old-workers`. See `observingAffinityName` and `extraMounts`.",
    "command": "karmadactl join m --cluster-context c --kubeconfig k | grep --color .spec.observingAffinityName",
    "link": "https://karmada.io/docs/faq#why-is-it-lost",
}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    path = tmp_path_factory.mktemp("karmada")
    git(path, "init")
    commit(path, "v1.0.0", {"cmd/scheduler/options.go": 'flags.IntVar(&o.Workers, "old-workers", 1, "How many.")'})
    for tag in ("v1.0.1", "v1.0.2"):
        git(path, "tag", tag)
    files = {
        "cmd/scheduler/options.go": None,
        "docs/command-line-flags/karmada-scheduler.md": "  --workers int",
        "docs/command-line-flags/karmada-webhook.md": "  --port int",
        "docs/command-line-flags/karmadactl.md": "  --kubeconfig string",
        "docs/command-line-flags/karmadactl_join.md": "  --cluster-context string",
        "docs/command-line-flags/karmadactl_unjoin.md": "  --wait duration",
        "docs/CHANGELOG/CHANGELOG-1.1.md": CHANGELOG,
        "pkg/apis/types.go": 'ObservedAffinityName string `json:"observingAffinityName,omitempty"`',
        "website/docs/faq/faq.md": "## Why is it lost?",
    }
    commit(path, "v1.1.0", files)
    return path


def check(clone, **changed):
    pack = read_pack("pack", PACK.format(pull=PULL, **SOUND | changed)).pack
    return main([str(clone), str(clone / "website")], Knowledge().extended([("pack", pack)]))


def test_a_sound_pattern_passes(clone, capsys):
    assert check(clone) == 0
    assert "Known bugs: 1. Citing no pull request of a changelog: none." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("changed", "fault"),
    [
        ({"cause": "Give karmada-scheduler `--port=1`."}, "karmada-scheduler has no --port"),
        ({"command": "{{karmadactl}} join m --wait 1m"}, "karmadactl join has no --wait"),
        ({"command": "kubectl get rb -o jsonpath={.status.clusters[0].title}"}, "no API type has the field title"),
        ({"cause": "See `observedAffinityName`."}, "no API type has the field observedAffinityName"),
        ({"link": "https://karmada.io/docs/faq/faq"}, "names no page"),
        ({"link": "https://karmada.io/docs/faq#other"}, "names no heading"),
        ({"link": "https://github.com/karmada-io/karmada/blob/master/pkg/gone.go"}, "names no file"),
        ({"fixed": "v1.1.0"}, "the changelog has the fix in v1.0.2, which counts as affected"),
        ({"fixed": "v1.0.1, v1.1.0"}, "and not in v1.0.1"),
        ({"fixed": "v1.0.2, v1.2.0"}, "v1.2.0 is no release"),
    ],
)
def test_a_fault_is_named(clone, capsys, changed, fault):
    assert check(clone, **changed) == 1
    assert fault in capsys.readouterr().out


def test_a_folder_that_is_no_clone_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([str(tmp_path), str(tmp_path)])
    assert "command-line-flags is missing" in capsys.readouterr().err
