"""Go error chains: who called whom, and what failed at the root."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from ipaddress import ip_address, ip_network
from itertools import islice

from knowledge.observations import Signal
from knowledge.text_index import TextIndex

# In order: the first that a line holds is its root. A wrapper such as "deadline exceeded" comes after what it wraps.
CALL_ERRORS = {
    "proxy": r"proxyconnect tcp|Proxy Authentication Required",
    "dns-not-found": r"lookup \S+(?: on \S+)?: (?:no such host|Name or service not known|Name does not resolve)",
    "dns-failure": r"lookup \S+(?: on \S+)?: (?:.*(?:i/o timeout|connection refused|no route to host|unreachable)"
    r"|server misbehaving|Temporary failure|Try again)",
    "x509-expired": r"x509: certificate has expired",
    "x509-name": r"x509: (?:certificate is (?:not )?valid for|cannot validate certificate for)",
    "x509-authority": r"x509: (?:certificate signed by unknown authority|.{0,80} certificate is not trusted)",
    "client-certificate": r"remote error: tls: (?:bad certificate|certificate required|unknown certificate"
    r"|expired cert)",
    "not-tls": r"server gave HTTP response to HTTPS client|first record does not look like a TLS handshake",
    "not-plain": r"sent an HTTP request to an HTTPS server|malformed HTTP response",
    "refused": r"connection refused|actively refused it|connection to the server \S+ was refused",
    "no-route": r"no route to host|host is down",
    "unreachable": r"network is unreachable",
    "tls-timeout": r"TLS handshake timeout",
    "dial-timeout": r"dial (?:tcp|udp)\S* \S+ (?:i/o timeout|connect: (?:connection|operation) timed out"
    r"|connectex: A conn)"
    r"|request canceled while waiting for connection|Failed to connect to \S+ port .*timed out",
    "reset": r"connection reset by peer",
    "timeout": r"i/o timeout|context deadline exceeded|Client\.Timeout exceeded",
    "eof": r'": (?:unexpected )?EOF',
    "forbidden": r"https?://\S+: Forbidden",
    "gateway": r"https?://\S+: (?:Bad Gateway|Service Unavailable|Gateway Time-?out)",
}
_HOST = r"(?P<host>\[[0-9a-fA-F:]{2,45}\]|[\w.*-]{1,253}|<[\w.-]{1,63}>|\$?\{[\w.-]{1,63}\})"  # or hidden
_REQUEST = re.compile(
    rf"\b(?:Get|Post|Put|Patch|Delete"
    rf'|Head) "?(?P<url>(?P<scheme>https?)://{_HOST}(?::(?P<port>\d+))?(?P<path>/[^\s"?]{{0,500}})?)'
)
_SOCKET = re.compile(
    rf"(?:dial (?:tcp|udp)[46]? |->|connection to the server |Addr\"?: ?\"|Failed to connect to ){_HOST}"
    r"(?::| port )(?P<port>\d+)"
)
_LOOKUP = re.compile(rf"lookup {_HOST}(?: on (?P<resolver>\S{{1,60}}):53)?")
_TARGETS = (
    ("probe", re.compile(r"probe failed", re.IGNORECASE)),
    ("webhook", re.compile(r"calling webhook|conversion webhook")),
    ("registry", re.compile(r" /v2/|pull(?:ing)? (?:and unpack )?image|ErrImagePull|registry-1\.docker")),
    ("etcd", re.compile(r"^\S*(?:etcd\S*|:2379|:2380|:4001) ")),
    ("kubelet", re.compile(r"^\S*:(?:10250|10248|10255) ")),
    ("karmada-apiserver", re.compile(r"^\S*(?:karmada\S*-apiserver\S*|:5443|:32443) |^\S+ /apis/\w+\.karmada\.io")),
    (
        "apiserver",
        re.compile(r"^\S*:(?:6443|16443) |^\S+ /(?:apis?|version|openapi)\b|(?i:connect(?:ion)? to the server)"),
    ),
    ("internet", re.compile(r"^\S*\.(?:com|io|org|net|dev|sh|cn):(?:443|80|) ")),
)
_SERVICE_RANGES = [ip_network(cidr) for cidr in ("10.96.0.0/12", "10.43.0.0/16", "10.233.0.0/18", "10.152.183.0/24")]
_MAX_PER_ROOT = 200


def find_calls(lines: TextIndex, sources: Sequence[str]) -> Iterator[Signal]:
    errors: dict[int, str] = {}
    for error, source in CALL_ERRORS.items():
        for position, _ in islice(lines.find(source), _MAX_PER_ROOT):
            errors.setdefault(position, error)
    for position, error in sorted(errors.items()):
        text = lines.texts[position]
        if callee := _callee(text, error):
            target = _target(callee, text)
            endpoint = ":".join(filter(None, [callee["host"], callee.get("port")]))
            derived = {"target": target, "endpoint": endpoint, "address": _address_kind(callee["host"])}
            yield Signal("call", position, callee | derived | {"error": error, "caller": sources[position]})


def call_kind(text: str, error: str) -> str:
    """Equal for two lines of a log that patterns take for the same failed call."""
    callee = _callee(text, error)
    return f"{_target(callee, text)} {_address_kind(callee['host'])}" if callee else ""


def _target(callee: dict[str, str], text: str) -> str:
    summary = f"{callee['host']}:{callee.get('port', '')} {callee.get('path', '')} {text}"
    return next((name for name, looks in _TARGETS if looks.search(summary)), "other")


def _callee(text: str, error: str) -> dict[str, str]:
    """The innermost request, since an outer one only relays its failure."""
    requests = list(_REQUEST.finditer(text)) if "://" in text else []
    match = requests[-1] if requests else _SOCKET.search(text)
    fields = {name: value for name, value in match.groupdict().items() if value} if match else {}
    if scheme := fields.pop("scheme", None):
        fields.setdefault("port", "443" if scheme == "https" else "80")
    if error.startswith("dns") and (lookup := _LOOKUP.search(text)):
        if lookup["host"] != fields.get("host"):
            fields = {}
        fields |= {name: value for name, value in lookup.groupdict().items() if value}
    return fields


@lru_cache(maxsize=1024)
def _address_kind(host: str) -> str:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        if host == "localhost":
            return "loopback"
        return "service-name" if re.search(r"\.svc(?:\.|$)|^kubernetes\.default", host) else "name"
    if address.is_loopback or address.is_unspecified:
        return "loopback"
    if any(address in network for network in _SERVICE_RANGES):
        return "service-ip"
    return "private-ip" if address.is_private else "public-ip"
