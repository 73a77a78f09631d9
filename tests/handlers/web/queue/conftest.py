from contextlib import ExitStack

import pytest

from tests.standins.github.world import MAINTAINER
from tests.standins.queue_server import WITH_GITHUB, Visitor, queue_site


@pytest.fixture
def bot(start_bot):
    return start_bot(KUBETRIAGE_MODE="draft")


@pytest.fixture
def open_queue(bot, github_environment):
    with ExitStack() as stack:

        def start(**settings):
            url, app = stack.enter_context(queue_site(bot.database, github_environment | settings))
            visitor = stack.enter_context(Visitor(url))
            visitor.app = app
            return visitor

        yield start


@pytest.fixture
def maintainer(github, open_queue):
    visitor = open_queue(**WITH_GITHUB)
    assert visitor.sign_in_as(github, MAINTAINER).url == f"{visitor.site}/"
    return visitor
