"""A kubeconfig means what it means to kubectl."""

import json
import os
import ssl
import sys
from base64 import urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
import yaml

from tests.standins.cluster.canned import canned_server
from tests.standins.cluster.network import old_authority, proxy_to

TOKEN = "made-up-credential"
VERSION = "client.authentication.k8s.io/v1"


@pytest.fixture
def inspect(run):
    def inspect(server, user=None, cluster=None, words=(), **environment):
        document = yaml.safe_load(server.kubeconfig.read_text())
        document["users"][0]["user"] = user or {"token": TOKEN}
        document["clusters"][0]["cluster"] |= cluster or {}
        server.kubeconfig.write_text(yaml.safe_dump(document))
        result = run("inspect", "--kubeconfig", server.kubeconfig, *words, **environment)
        assert TOKEN not in result.output
        return result

    return inspect


@pytest.fixture
def plugin(tmp_path):
    """A script beside the kubeconfig, which notes each of its runs."""

    def plugin(script="", **status):
        answer = json.dumps({"apiVersion": VERSION, "kind": "ExecCredential", "status": status})
        path = tmp_path / "made-up-login"
        path.write_text(f'#!/bin/sh\necho "$KUBERNETES_EXEC_INFO" >> "$RUNS"\n{script}\nprintf %s \'{answer}\'\n')
        path.chmod(0o700)
        variables = [{"name": "RUNS", "value": str(tmp_path / "runs")}]
        return {"exec": {"apiVersion": VERSION, "command": "./made-up-login", "env": variables}}

    return plugin


@pytest.fixture
def secure(tmp_path):
    authority = old_authority(tmp_path)
    with canned_server(tmp_path / "config", authority.server) as world:
        world.authority = authority
        yield world


def sent(server, header):
    return {tuple(each.get_all(header, ())) for each in server.headers}


@pytest.mark.parametrize("content", [f"{TOKEN}\n", f"\ufeff {TOKEN}\r\n"])
def test_a_token_file_is_trimmed_and_comes_before_the_token(inspect, server, tmp_path, content):
    (tmp_path / "token").write_text(content)
    assert inspect(server, {"tokenFile": "token", "token": "older"}).exit_code == 0
    assert sent(server, "Authorization") == {(f"Bearer {TOKEN}",)}


@pytest.mark.parametrize(
    ("user", "reason"),
    [
        ({"token": f"{TOKEN}\nmore"}, "a line break"),
        ({"tokenFile": "absent"}, "cannot read the tokenFile"),
        ({"token": TOKEN, "as-groups": ["viewers"]}, "but no `as`"),
        ({"token": [TOKEN]}, "user is not valid"),
    ],
)
def test_a_user_that_cannot_work_is_refused_before_any_request(inspect, server, user, reason):
    result = inspect(server, user)
    assert result.exit_code == 2 and reason in result.stderr and not server.asked


def test_every_request_impersonates(inspect, server):
    viewer = {"as": "viewer", "as-uid": "7", "as-groups": ["a", "b"], "as-user-extra": {"example.com/team": ["x"]}}
    inspect(server, {"token": TOKEN, **viewer})
    names = ("User", "Uid", "Group", "Extra-example.com%2Fteam")
    assert [sent(server, f"Impersonate-{name}") for name in names] == [{("viewer",)}, {("7",)}, {("a", "b")}, {("x",)}]


def test_a_plugin_with_a_short_lived_token_runs_once(inspect, server, plugin, tmp_path):
    soon = (datetime.now(UTC) + timedelta(minutes=3)).strftime("%Y-%m-%dT%H:%M:%SZ")
    inspect(server, plugin(token=TOKEN, expirationTimestamp=soon))
    (run,) = (tmp_path / "runs").read_text().splitlines()
    assert json.loads(run)["spec"] == {"interactive": False}
    assert sent(server, "Authorization") == {(f"Bearer {TOKEN}",)}


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo 'the login has expired' >&2; exit 3", "failed with status 3: the login has expired"),
        (f"echo {TOKEN}; exit", "printed no ExecCredential"),
        ("exec sleep 8", "did not finish within the time limit"),
    ],
)
def test_a_plugin_that_fails_is_named_and_nothing_is_asked_anonymously(inspect, server, plugin, script, reason):
    result = inspect(server, plugin(script), words=("--timeout", 1 if "sleep" in script else 60))
    assert result.exit_code == 1 and f"made-up-login {reason}" in result.stderr and not server.asked


def test_a_missing_plugin_gives_its_install_hint(inspect, server):
    result = inspect(server, {"exec": {"apiVersion": VERSION, "command": "./absent", "installHint": "Ask for it."}})
    assert result.exit_code == 1 and "Ask for it." in result.stderr and not server.asked


def test_a_client_certificate_comes_from_a_file_or_a_plugin(inspect, secure, plugin):
    authority, cluster = secure.authority, {"certificate-authority": "ca.pem"}
    authority.server.verify_mode = ssl.CERT_REQUIRED
    by_plugin = plugin(clientCertificateData=authority.certificate, clientKeyData=authority.key)
    users = [{"client-certificate": "leaf.pem", "client-key": "leaf.pem"}, by_plugin, None]
    assert [inspect(secure, user, cluster).exit_code for user in users] == [0, 0, 1]


@pytest.mark.parametrize(("hours", "status"), [(1, 0), (-1, 1)])
def test_an_oidc_token_is_used_but_never_refreshed(inspect, server, hours, status):
    claims = json.dumps({"exp": int(datetime.now(UTC).timestamp()) + hours * 3600})
    token = f"e30.{urlsafe_b64encode(claims.encode()).decode().rstrip('=')}.c2ln"
    config = {"id-token": token, "refresh-token": TOKEN, "idp-issuer-url": server.url}
    result = inspect(server, {"auth-provider": {"name": "oidc", "config": config}})
    assert result.exit_code == status and ("kubectl command to refresh" in result.stderr) == bool(status)
    assert sent(server, "Authorization") == (set() if status else {(f"Bearer {token}",)})


@pytest.mark.parametrize(("address", "login"), [("socks5://{}", ""), ("http://me:p%40ss@{}", "me:p@ss")])
def test_the_clusters_proxy_is_used_whatever_no_proxy_says(inspect, secure, address, login):
    with proxy_to(int(secure.url.rpartition(":")[2])) as proxy:
        cluster = {"certificate-authority": "ca.pem", "proxy-url": address.format(proxy.place)}
        assert inspect(secure, None, cluster, NO_PROXY="127.0.0.1", no_proxy="127.0.0.1").exit_code == 0
    assert proxy.logins == [login] * len(secure.asked)


def test_an_old_ca_is_accepted_where_python_verifies_strictly_and_a_strange_one_never(inspect, secure, monkeypatch):
    lenient = ssl.create_default_context

    def strict(**options):
        context = lenient(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    # Both as on Python 3.13.
    monkeypatch.setattr("ssl.create_default_context", strict)
    monkeypatch.setattr("urllib3.util.ssl_.sys", SimpleNamespace(**vars(sys) | {"version_info": (3, 13)}))
    assert "TLS failed" in inspect(secure).stderr
    assert inspect(secure, None, {"certificate-authority": "ca.pem"}).exit_code == 0
    assert "TLS failed" in inspect(secure, None, {"tls-server-name": "other.example"}).stderr
    assert inspect(secure, None, {"insecure-skip-tls-verify": True}).exit_code == 0


def test_an_empty_file_among_the_kubeconfigs_is_passed_over(run, server, tmp_path):
    (tmp_path / "empty").write_text("# nothing yet\n")
    assert run("inspect", KUBECONFIG=f"{tmp_path / 'empty'}{os.pathsep}{server.kubeconfig}").exit_code == 0
