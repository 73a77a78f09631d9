"""Holds the bot's requests, and the stand-in's answers, to what GitHub publishes."""

import json
import re
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from jsonschema import ValidationError
from openapi_schema_validator import OAS30Validator, oas30_format_checker
from referencing import Registry
from referencing.jsonschema import DRAFT4

from handlers.github import payloads, webhook
from handlers.github.access import access_for
from handlers.github.client import Answer, Client
from handlers.repo_config.settings import SETTINGS_PATH
from handlers.settings import GitHubSettings
from tests.standins.github.endpoints import ENDPOINTS
from tests.standins.github.world import APP_ID, MAINTAINER, MANIFEST_CODE, REPO, TOKEN_LOGIN, app_private_key
from tests.standins.reports import JOURNAL, OWN_PACK, SYMPTOMS
from tests.standins.server_process import WEBHOOK_SECRET, signed_headers

pytestmark = pytest.mark.heavy

ROOT = Path(__file__).parents[3]
# The description leaves these out of most operations; GitHub's guides give them for all.
GENERAL_STATUSES = (301, 304, 401, 403)


def published(name, object_hook=None):
    path = ROOT / ".tools/github" / name
    if not path.exists():
        pytest.fail(f"{path} is missing: `make test-heavy` installs it")
    return json.loads(path.read_text(encoding="utf-8"), object_hook=object_hook)


def with_null_allowed(node):
    """GitHub writes `nullable` beside `allOf` or `oneOf` to allow null, which a strict validator does not read so."""
    is_composed = "allOf" in node or "oneOf" in node
    return {"anyOf": [{"enum": [None]}, node]} if is_composed and node.get("nullable") is True else node


class Description:
    def __init__(self):
        self.document = published("openapi.json", with_null_allowed)
        self._registry = Registry().with_resource("github", DRAFT4.create_resource(self.document))

    def check(self, exchange):
        """Returns the operation's id."""
        pointer = self._operation_pointer(exchange)
        _, operation = self._follow(pointer)
        parameters = [self._follow(f"{pointer}/parameters/{n}") for n in range(len(operation.get("parameters", ())))]
        in_query = {each["name"]: place for place, each in parameters if each["in"] == "query"}
        for name, value in exchange.query.items():
            self.validate(f"{in_query[name]}/schema", int(value) if value.isdigit() else value)
        if exchange.body is not None or operation.get("requestBody", {}).get("required"):
            self.validate(f"{pointer}/requestBody/content/application~1json/schema", exchange.body)
        if str(exchange.status) not in operation["responses"]:
            assert exchange.status in GENERAL_STATUSES, exchange
        elif "/contents/" in exchange.path and isinstance(exchange.answer, list):
            # The description's discriminator maps "array" to this schema, which no validator can follow.
            self.validate("/components/schemas/content-directory", exchange.answer)
        elif exchange.answer is not None and exchange.status != 302:  # a download's redirect has no described body
            place, _ = self._follow(f"{pointer}/responses/{exchange.status}")
            self.validate(f"{place}/content/application~1json/schema", exchange.answer)
        return operation["operationId"]

    def validate(self, pointer, value):
        schema = {"$ref": f"github#{pointer}"}
        OAS30Validator(schema, registry=self._registry, format_checker=oas30_format_checker).validate(value)

    def _operation_pointer(self, exchange):
        def fits(template):
            expression = re.sub(r"\{\w+\}", "[^/]+", template.replace("{path}", ".+"))
            return exchange.method.lower() in self.document["paths"][template] and re.fullmatch(
                expression, exchange.path
            )

        template = min(filter(fits, self.document["paths"]), key=lambda each: each.count("{"))
        return f"/paths/{template.replace('/', '~1')}/{exchange.method.lower()}"

    def _follow(self, pointer):
        node = self._registry.resolver().lookup(f"github#{pointer}").contents
        return self._follow(node["$ref"][1:]) if "$ref" in node else (pointer, node)


@pytest.fixture(scope="module")
def description():
    return Description()


def use_every_endpoint(github, start_bot):
    github.repo.labels = ["needs-information"]
    github.repo.files = {
        SETTINGS_PATH: "labels: {needs_information: needs-information}",
        ".github/kubetriage/a.yaml": OWN_PACK,
    }
    bot, issue = start_bot(), github.open_issue(*SYMPTOMS)
    github.open_issue("A change", None, by=None, is_pull=True)
    bot.settle()
    github.comment(issue, issue.bot_comments[0].body, by=TOKEN_LOGIN)
    github.comment(issue, JOURNAL)
    bot.settle()
    issue.bot_comments[-1].reactions.append((MAINTAINER, "heart"))
    for body in [*["/cc"] * 100, "/kubetriage mute"]:
        github.comment(issue, body, by=MAINTAINER)
    bot.later()
    github.change(github.transfer(issue, github.add_repo("acme/gadgets")), "deleted", deleted=True)
    bot.later(webhooks=False)
    app = start_bot(GITHUB_TOKEN="", GITHUB_APP_ID=APP_ID, GITHUB_APP_PRIVATE_KEY=app_private_key())
    github.open_issue(*SYMPTOMS)
    app.later()
    access_for(app.settings.github).repository(REPO).first_commit_date(SETTINGS_PATH)
    access_for(app.settings.github).repository(REPO).is_private()
    access_for(app.settings.github).repository(REPO).archive_url("0" * 40)
    Client(github.api_url, None).request("POST", f"/app-manifests/{MANIFEST_CODE}/conversions")


def test_every_request_and_answer_fits_the_openapi_description(github, start_bot, description):
    use_every_endpoint(github, start_bot)
    operations = {description.check(each) for each in github.exchanges if each.status < 300 or each.status == 302}
    assert len(operations) == len(ENDPOINTS)
    others = [exchange for exchange in github.exchanges if exchange.status >= 300]
    assert {description.check(exchange) for exchange in others} <= operations
    assert {exchange.status for exchange in others} >= {301, 304, 404, 410}


def test_the_validator_notices_a_wrong_document(description):
    with pytest.raises(ValidationError, match="required"):
        description.validate("/components/schemas/issue", {"number": 1})


def test_the_apps_manifest_asks_for_permissions_that_exist(description):
    permissions = json.loads((ROOT / "deploy/github/app-manifest.json").read_text())["default_permissions"]
    known = description.document["components"]["schemas"]["app-permissions"]["properties"]
    assert all(level in known[name]["enum"] for name, level in permissions.items())


async def test_every_published_example_payload_is_accepted(database):
    examples = [(event["name"], example) for event in published("examples.json") for example in event["examples"]]
    app = web.Application()
    webhook.add_routes(app, GitHubSettings(token="token", webhook_secret=WEBHOOK_SECRET), database, lambda: None)
    async with TestClient(TestServer(app)) as client:
        for name, example in examples:
            body = json.dumps(example).encode()
            answer = await client.post("/github/webhook", data=body, headers=signed_headers(name, body))
            about_issue = name in ("issues", "issue_comment") and "pull_request" not in example["issue"]
            expected = 202 if about_issue or name in ("installation", "installation_repositories") else 200
            assert answer.status == expected, (name, await answer.text())
    assert sum(name in ("issues", "issue_comment") for name, _ in examples) == 38


@pytest.mark.parametrize(
    ("example", "shape"),
    [
        ("issue", payloads.Issue),
        ("issue-items", list[payloads.Issue]),
        ("issue-comment-items", list[payloads.Comment]),
        ("issue-event-for-issue-items", list[payloads.IssueEvent]),
        ("label-items", list[payloads.Label]),
        ("reaction-items", list[payloads.Reaction]),
        ("commit-items", list[payloads.Commit]),
        ("base-installation-items", list[payloads.Installation]),
        ("installation-token", payloads.InstallationToken),
        ("repository-paginated-2", payloads.InstalledRepositories),
        ("repository-collaborator-permission-response-if-user-has-admin-permissions", payloads.Permission),
        ("content-file-response-if-content-is-a-file", payloads.Content),
    ],
)
def test_the_published_example_answers_can_be_read(description, example, shape):
    body = json.dumps(description.document["components"]["examples"][example]["value"])
    assert Answer(example, 200, {}, body).parse(shape)
