"""A product that a repository or an operator declares, from the pack file to the comment."""

import pytest

from tests.bot.diagnosis.test_products import SHOP


@pytest.mark.parametrize("owner", ["repository", "operator"])
def test_the_comment_asks_for_the_declared_products_version_and_log(github, start_bot, tmp_path, owner):
    pack = SHOP.replace("^acme/", github.repo.name)
    (tmp_path / "packs").mkdir()
    if owner == "repository":
        github.repo.files[".github/kubetriage/shop.yaml"] = pack
    else:
        (tmp_path / "packs/shop.yaml").write_text(pack)
    bot = start_bot(KUBETRIAGE_PACKS=str(tmp_path / "packs"))
    issue = github.open_issue("The indexer hangs", "**What happened**:\nIt fails after an hour and does not recover.")
    bot.settle()
    [comment] = issue.bot_comments
    assert "kubectl logs statefulset/shop-indexer -n shop-system --tail=100" in comment.body
    assert "Say which Acme Shop version this is." in comment.body and "shopctl version" in comment.body
    assert "karmadactl" not in comment.body
