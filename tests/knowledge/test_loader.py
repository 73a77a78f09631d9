import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge import loader
from knowledge.errors import KnowledgeError
from knowledge.live import LiveKnowledge
from knowledge.loader import load_knowledge

PACK = """\
patterns:
  - id: shop-down
    title: The shop is down
    category: config
    match:
      - 'shop (?P<name>\\w+) is down'
    cause: It is {{name}}.
    fix:
      - text: Start it.
"""


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("config", "luck", 4, "invalid value 'luck' at `patterns[0].category`; use one of auth, bug"),
        ("    cause:", "    kind: hunch\n    cause:", 7, "use one of cause, noise, symptom"),
        ("title: The", "title:\xa0The", 4, "line 3: a key is followed by a no-break"),
        ("    cause:", "    colour: red\n    cause:", 7, "unknown key `colour`"),
        ("    title: The shop is down\n", "", 2, "missing key `title`"),
        ("is down'", "(?=x)'", 6, "no look-around"),
        ("is down'", "(down'", 6, "bad expression"),
        ("is down'", "|'", 6, "matches empty text"),
        ("{{name}}", "{{nome}}", 7, "nothing gives a value to {{nome}}"),
        ("    cause:", "    explains: [nothing]\n    cause:", 7, "no such pattern"),
        ("    cause:", "    ask: ['logs:toaster']\n    cause:", 7, "no such request"),
        ("    cause:", "    needs: [{pattern: shop-down}]\n    cause:", 2, "form a loop"),
        ("    cause:", "    needs: [{fact: {mood: x}}]\n    cause:", 7, "`mood` is no fact"),
        ("    cause:", "    needs: [{signal: pod, where: {hue: x}}]\n    cause:", 7, "`hue` is no field of `pod`"),
        ("    cause:", "    needs: [{version: {karmada: old}}]\n    cause:", 7, "no version range"),
        ("    cause:", "    needs: [{line: a, says: b}]\n    cause:", 7, "exactly one of"),
        ("    fix:\n      - text: Start it.\n", "", 2, "a cause needs a `fix`"),
        ("    cause:", "\tcause:", 7, "indent with spaces, not tabs"),
        ("It is {{name}}.", "*star", 7, "quote text that starts with `*`"),
        ("Start it.", "Start \x01 it.", 9, "not valid YAML"),
        ("    cause:", "    title: Again\n    cause:", 7, "`title` is set twice"),
    ],
)
def test_a_broken_pack_is_refused_with_file_line_and_reason(old, new, line, reason):
    with pytest.raises(KnowledgeError) as refusal:
        load_knowledge(texts={"shop.yaml": PACK.replace(old, new)})
    problem = refusal.value.problems[0]
    assert (problem.file, problem.line) == ("shop.yaml", line)
    assert reason in problem.reason


@given(st.integers(0, len(PACK)), st.integers(0, 12), st.text(" \n\t:-[]{}'\"*&|#a(\\", max_size=4))
def test_a_damaged_pack_loads_or_is_refused_on_one_of_its_lines(start, length, insert):
    text = PACK[:start] + insert + PACK[start + length :]
    try:
        assert "pod-crash-loop" in load_knowledge(texts={"shop.yaml": text}).patterns
    except KnowledgeError as error:
        assert all(1 <= problem.line <= text.count("\n") + 2 for problem in error.problems)


def test_one_id_twice_in_a_layer_is_refused():
    with pytest.raises(KnowledgeError, match=r"b\.yaml:2: shop-down: the id is already used in a\.yaml"):
        load_knowledge(texts={"a.yaml": PACK, "b.yaml": PACK})


def test_a_folder_overrides_and_disables_built_in_patterns(tmp_path):
    (tmp_path / "mine.yml").write_text(PACK.replace("shop-down", "pod-crash-loop") + "disable: [probe-failing]\n")
    patterns = load_knowledge([tmp_path]).patterns
    assert patterns["pod-crash-loop"].title == "The shop is down"
    assert "probe-failing" not in patterns
    assert "probe-failing" in load_knowledge().patterns


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_on_windows_is_the_same(tmp_path, encoding):
    (tmp_path / "shop.yaml").write_bytes(PACK.replace("\n", "\r\n").encode(encoding))
    assert load_knowledge([tmp_path]).patterns["shop-down"] == load_knowledge(texts={"x": PACK}).patterns["shop-down"]


def test_a_mounted_configmap_is_read_once(tmp_path):
    (tmp_path / "..data").mkdir()
    (tmp_path / "..data" / "shop.yaml").write_text(PACK)
    (tmp_path / "shop.yaml").symlink_to("..data/shop.yaml")
    assert "shop-down" in load_knowledge([tmp_path]).patterns


def test_a_server_keeps_its_last_good_knowledge(tmp_path):
    path = tmp_path / "shop.yaml"
    path.write_text(PACK)
    live = LiveKnowledge([tmp_path])
    path.write_text(PACK.replace("config", "luck"))
    assert live.current().patterns["shop-down"].category == "config"
    assert "shop.yaml:4" in str(live.error)
    path.write_text(PACK.replace("config", "dns"))
    assert live.current().patterns["shop-down"].category == "dns"
    assert live.error is None


def test_the_cache_changes_nothing_even_when_damaged_or_unwritable(tmp_path, monkeypatch):
    load = loader._built_in.__wrapped__
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    fresh = load().patterns
    assert load().patterns == fresh
    (cached,) = (tmp_path / "kubetriage").iterdir()
    cached.write_bytes(cached.read_bytes()[:1000])
    assert load().patterns == fresh
    cached.write_bytes(cached.read_bytes().replace(b"space exceeded", b"space exceede("))
    assert loader.recall(cached) is None
    monkeypatch.setenv("XDG_CACHE_HOME", str(cached))
    assert load().patterns == fresh
