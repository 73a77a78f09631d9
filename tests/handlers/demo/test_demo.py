import re

import requests

from tests.standins.queue_server import Visitor
from tests.standins.server_process import ServerProcess, eventually


def test_the_demo_fills_a_database_of_its_own_and_reaches_no_platform(github, github_environment, tmp_path):
    settings = github_environment | {"KUBETRIAGE_API_TOKEN": "token"}
    with ServerProcess(tmp_path, settings, "--demo") as server, Visitor(server.url) as visitor:

        def items():
            headers = {"Authorization": "Bearer token"}
            return requests.get(f"{server.url}/api/queue?state=all", headers=headers).json()["items"]

        assert "Examples." in visitor.get(server.sign_in_link).text
        assert {item["state"] for item in items()} >= {"draft", "needs-maintainer", "diagnosed", "resolved"}
        assert all(visitor.get(path).ok for path in ("/learn", "/insights", *(f"/thread?id={n}" for n in (1, 20, 40))))
        first = items()[0]
        visitor.act(first["id"], "approve", draft=first["draft"]["id"])
        eventually(lambda: [x for x in items() if x["id"] == first["id"] and x["state"] != "draft"], "the reply")
        assert server.stop() == 0
    assert not github.exchanges and not list(tmp_path.glob("*.db")) and not re.search("Traceback|WARNING", server.log)
