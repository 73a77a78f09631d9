"""A model in Slack: only with consent, and in a channel only as a draft until the channel opts in."""

import pytest
import yaml

from bot.queue import review
from bot.store import tables
from tests.standins.cluster.canned import canned_server, crashing_pod, pod_table
from tests.standins.model import REPORT
from tests.standins.slack.block_kit import shown
from tests.standins.slack.bot import said
from tests.standins.slack.workspace import MAINTAINER, MENTION


@pytest.fixture
def consent(model):
    return model.settings | {"KUBETRIAGE_MODEL_MAY_READ": "slack"}


def test_nothing_is_sent_without_consent(slack, start_bot, model):
    bot = start_bot(model.settings | {"KUBETRIAGE_MODEL_MAY_READ": "paste,private-repositories"}, model="auto")
    root = slack.post(f"{MENTION} {REPORT[1]}")
    slack.command(REPORT[1])
    bot.settle()
    assert said(slack, root) == ["ask"] and not model.requests


def test_in_a_channel_the_models_reply_is_a_draft(slack, start_bot, model, consent):
    bot = start_bot(consent)
    root = slack.post(f"{MENTION} {REPORT[1]}")
    bot.settle()
    assert said(slack, root) == ["ask"]
    bot.query(review.rule, bot.rows(tables.threads)[0].id, "approved", "maintainer")
    bot.settle()
    assert said(slack, root) == ["outdated ask", "diagnose"] and len(model.requests) == 1
    assert "A language model wrote" in shown(slack.replies(root)[1])


@pytest.mark.parametrize(("setting", "replies"), [("auto", ["diagnose"]), ("never", ["ask"])])
def test_a_channel_may_opt_in_or_out(slack, start_bot, model, consent, setting, replies):
    bot = start_bot(consent, model=setting)
    root = slack.post(f"{MENTION} {REPORT[1]}")
    bot.settle()
    assert (said(slack, root), len(model.requests)) == (replies, setting == "auto")


@pytest.mark.parametrize("setting", ["draft", "auto"])
def test_a_private_answer_can_be_shared_only_where_the_model_may_post(slack, start_bot, consent, setting):
    slack.command(REPORT[1])
    start_bot(consent, model=setting).settle()
    (answer,) = slack.ephemerals
    assert "spindle turns" in shown(answer) and ("Share in channel" in str(answer)) == (setting == "auto")


@pytest.mark.parametrize(("may_read", "calls"), [("slack", 0), ("clusters", 0), ("slack,clusters", 1)])
def test_a_cluster_needs_its_own_consent(slack, start_bot, model, tmp_path, may_read, calls):
    grant = {"kubeconfig": "config", "users": [MAINTAINER], "namespaces": ["shop"]}
    (tmp_path / "inspect.yaml").write_text(yaml.safe_dump({"test": grant}))
    settings = {"KUBETRIAGE_MODEL_MAY_READ": may_read, "KUBETRIAGE_SLACK_INSPECT": str(tmp_path / "inspect.yaml")}
    with canned_server(tmp_path / "config") as cluster:
        cluster.answers["/api/v1/namespaces/shop/pods"] = pod_table(crashing_pod("web", reason="Error"))
        slack.command("inspect test", by=MAINTAINER)
        start_bot(model.settings | settings).settle()
    assert "shop/web" in slack.told(MAINTAINER)[0] and len(model.requests) == calls
