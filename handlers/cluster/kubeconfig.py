"""Finds a server, its user and the way to it as kubectl does."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import unquote, urlsplit

import msgspec
import urllib3
import yaml
from kubernetes.client import Configuration
from kubernetes.config import ConfigException
from kubernetes.config.kube_config import KubeConfigLoader, KubeConfigMerger
from requests.utils import get_environ_proxies
from urllib3.contrib.socks import SOCKSProxyManager

from bot.errors import InputError
from bot.snapshot.describe import Object
from handlers.cluster.credentials import Credential, Entry, User
from handlers.settings import is_loopback

_FOR_PLUGINS = ("server", "tls-server-name", "insecure-skip-tls-verify", "certificate-authority-data", "proxy-url")
_SIGN_IN_KEYS = ("token", "tokenFile", "exec", "auth-provider", "username", "password")


@dataclass(frozen=True)
class Access:
    configuration: Configuration  # the address and the TLS files
    context: str
    namespace: str  # the context's own
    user: User
    proxy: str | None

    def connections(self, credential: Credential, size: int) -> urllib3.PoolManager:
        """Not the client's own, which sends no password to a proxy, and lets NO_PROXY override `proxy-url`."""
        options: dict[str, Any] = {"maxsize": size}
        if self.configuration.host.startswith("https"):
            context = self._tls(credential)
            options |= {"ssl_context": context, "cert_reqs": context.verify_mode}
            options |= {"server_hostname": self.configuration.tls_server_name or None}
        if not self.proxy:
            return urllib3.PoolManager(**options)
        proxy = urlsplit(self.proxy)
        name, password = unquote(proxy.username or ""), unquote(proxy.password or "")
        place = proxy.netloc.rpartition("@")[2]
        if proxy.scheme.startswith("socks5"):  # Go lets the proxy resolve names
            return SOCKSProxyManager(f"socks5h://{place}", name or None, password or None, **options)
        headers = urllib3.make_headers(proxy_basic_auth=f"{name}:{password}") if name else None
        return urllib3.ProxyManager(f"{proxy.scheme}://{place}", proxy_headers=headers, **options)

    def _tls(self, credential: Credential) -> ssl.SSLContext:
        files = self.configuration
        try:
            context = ssl.create_default_context(cafile=files.ssl_ca_cert if files.verify_ssl else None)
            if credential.client_key_data:
                with TemporaryDirectory() as folder:
                    both = Path(folder, "client.pem")
                    both.write_text(f"{credential.client_certificate_data}\n{credential.client_key_data}")
                    context.load_cert_chain(both)
            elif files.cert_file:
                context.load_cert_chain(files.cert_file, files.key_file)
        except OSError as error:
            raise InputError(f"a certificate or key of context {self.context!r} cannot be used: {error}") from None
        # As Go verifies. From 3.13 Python would refuse the CAs of older MicroK8s and EKS clusters.
        context.verify_flags = (context.verify_flags & ~ssl.VERIFY_X509_STRICT) | ssl.VERIFY_X509_PARTIAL_CHAIN
        if not files.verify_ssl:
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context


class _Merger(KubeConfigMerger):
    def load_config(self, path: str) -> None:
        with suppress(ConfigException):  # the file is empty, which kubectl allows
            super().load_config(path)  # type: ignore[no-untyped-call]


def load_access(kubeconfig: Path | None, context: str | None, *, may_prompt: bool = False) -> Access:
    """Without a file, those of $KUBECONFIG, or else ~/.kube/config. None is written to, and no plugin runs yet."""
    paths = str(kubeconfig or os.environ.get("KUBECONFIG") or "~/.kube/config")
    with _explaining(paths):
        merged = _Merger(paths)  # type: ignore[no-untyped-call]
        if merged.config is None:
            raise InputError(f"{paths} is empty" if merged.paths else f"there is no kubeconfig at {paths}")
        # The library lets the last file choose the context, where kubectl lets the first.
        current = (file.get("current-context") for file in merged.config_files.values())
        context = context or next(filter(None, current), None)
        known = [each["name"] for each in merged.config["contexts"].value]
        if not context or context not in known:
            problem = f"no context {context!r}" if context else "no current context"
            raise InputError(f"{paths} has {problem}; its contexts are: {', '.join(known) or 'none'}")
        chosen = merged.config["contexts"].get_with_name(context)["context"]
        cluster = merged.config["clusters"].get_with_name(chosen["cluster"])["cluster"].value
        user = _take_user(merged, chosen.safe_get("user"), cluster, may_prompt)
        configuration = Configuration()
        configuration.host = ""
        KubeConfigLoader(merged.config, context, config_base_path=None).load_and_set(configuration)
        address = urlsplit(configuration.host)
        if address.scheme not in ("http", "https") or not address.hostname:
            raise InputError(f"{paths}: the cluster of context {context!r} has no server address")
        proxy = cluster.get("proxy-url") or _ambient_proxy(configuration.host)
        if proxy and urlsplit(proxy).scheme not in ("http", "https", "socks5", "socks5h"):
            raise InputError(f"the proxy for context {context!r} must be an http, https or socks5 address")
        return Access(configuration, context, chosen.safe_get("namespace") or "default", user, proxy)


@contextmanager
def _explaining(paths: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"cannot read {error.filename or paths}: {error.strerror}") from error
    except ConfigException as error:
        # The library's message can go on to print a whole entry, with its credentials.
        raise InputError(f"{paths}: {str(error).partition('/{')[0].partition('{')[0]}") from None
    except msgspec.ValidationError as error:
        raise InputError(f"{paths}: the context's user is not valid: {error}") from None
    except yaml.MarkedYAMLError as error:
        place = f"{mark.name}:{mark.line + 1}" if (mark := error.problem_mark) else paths
        raise InputError(f"{place} is not a valid kubeconfig: it is not YAML") from None
    except (yaml.YAMLError, ValueError, TypeError, AttributeError, KeyError):
        raise InputError(f"{paths} is not a valid kubeconfig") from None


def _take_user(merged: KubeConfigMerger, name: str | None, cluster: Object, may_prompt: bool) -> User:
    """Leaves the library only the client certificate, so that it signs in by no other means."""
    node = merged.config["users"].get_with_name(name, safe=True) if name else None
    fields = (node.safe_get("user") if node else None) or {}
    entry = msgspec.convert(fields, Entry)
    for key in _SIGN_IN_KEYS:
        fields.pop(key, None)
    told = {key: cluster[key] for key in _FOR_PLUGINS if key in cluster}
    for extension in cluster.get("extensions") or ():
        if extension["name"] == "client.authentication.k8s.io/exec":
            told["config"] = extension["extension"]
    has_certificate = bool(fields.get("client-certificate") or fields.get("client-certificate-data"))
    return User(entry, Path(node.path if node else "").absolute().parent, told, has_certificate, may_prompt)


def _ambient_proxy(server: str) -> str | None:
    address = urlsplit(server)
    proxy = None if is_loopback(address.hostname or "") else get_environ_proxies(server).get(address.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy
