"""Secrets that their own shape, or the fixed words before them, give away."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from bot.redaction.randomness import SUSPECT, is_random
from bot.redaction.spans import Kind, Span
from bot.redaction.values import is_placeholder, looks_chosen, looks_generated


class _Shape(NamedTuple):
    kind: Kind
    hints: tuple[str, ...]  # the expression is compiled and run only if the text holds one of these
    expression: str  # its one group is the secret
    confirm: Callable[[str], bool] = bool


def _is_no_word(value: str) -> bool:
    return looks_generated(value) or (len(value) >= 20 and not value.islower())


def _is_no_name(value: str) -> bool:
    return is_random(value, SUSPECT) or looks_chosen(value)


_START = r"(?:(?<![A-Za-z0-9_-])|(?<=\\[nt]))"
_ARGUMENT = r"""["']?((?<=')[^'\n]{1,200}|(?<=")[^"\n]{1,200}|[^\s"'`-][^\s"'`]{0,200})"""
_PASSWORD_FLAGS = (
    (("redis-cli", "valkey-cli"), "-a"),
    (("ldapsearch", "ldapadd", "ldapmodify", "ldapwhoami"), "-w"),
    (("sqlcmd", "mosquitto_pub", "mosquitto_sub", "ipmitool"), "-P"),
    (("mongo", "mongosh", "mongodump", "mongorestore", "cqlsh"), r"-p(?! ?\d+:)"),
)
_VENDOR_PREFIXES = (
    "npm_",
    "pypi-",
    "hf_",
    "sk_live_",
    "rk_live_",
    "SG.",
    "AGE-SECRET-KEY-",
    "glsa_",
    "glrt-",
    "tskey-",
)
# Where an address is itself the credential.
_SECRET_PATHS = (
    "/v3/import/",
    "/api/webhooks/",
    "/bot/v2/hook/",
    "/IncomingWebhook/",
    "telegram.org/bot",
    "/send?key=",
)
_SHAPES = (
    _Shape(
        "token",
        _VENDOR_PREFIXES,
        _START + rf"((?:{'|'.join(map(re.escape, _VENDOR_PREFIXES))})[\w.-]{{20,}})",
        is_random,
    ),
    _Shape(
        "token",
        _SECRET_PATHS,
        rf"(?:{'|'.join(map(re.escape, _SECRET_PATHS))})(?:\d{{1,24}}[/:])?([\w-]{{8,}}?)(?=_c-|[^\w-]|$)",
        is_random,
    ),
    _Shape("k3s token", ("K10",), r"(K10[0-9a-f]{64}::[\w.:-]*\w)"),
    _Shape(
        "GitHub token", ("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), _START + r"(gh[pousr]_[\w-]{20,}(?:\.[\w-]{8,})*)"
    ),
    _Shape("GitHub token", ("github_pat_",), r"(github_pat_\w{22,})"),
    _Shape("Slack token", ("xox", "xapp-"), _START + r"((?:xoxe\.)?(?:xox[a-z]|xapp)-\d[A-Za-z0-9-]{10,})"),
    _Shape("Slack token", ("hooks.slack.com",), r"hooks\.slack\.com/[a-z]{1,12}/([A-Z][\w/]{20,})"),
    _Shape("cloud credential", ("AKIA", "ASIA"), _START + r"(A[KS]IA[A-Z0-9]{16})\b"),
    _Shape("cloud credential", ("AIza", "ya29.", "GOCSPX-"), _START + r"((?:AIza|ya29\.|GOCSPX-)[\w.-]{24,})"),
    _Shape("cloud credential", ("LTAI", "AKID"), _START + r"((?:LTAI|AKID)[A-Za-z0-9]{12,40})\b"),
    _Shape("cloud credential", ("_v1_",), r"(do[por]_v1_[0-9a-f]{64})"),
    _Shape("cloud credential", ("sig=", "Signature="), r"[?&;](?:sig|(?:X-Amz-|X-Goog-)?Signature)=([\w%+/=-]{20,})"),
    _Shape("registry credential", ("dckr_",), r"(dckr_[po]at_[\w-]{20,})"),
    _Shape("token", ("glpat-", "hvs.", "sha256~"), _START + r"((?:glpat-|hvs\.|sha256~)[\w-]{20,})", _is_no_word),
    _Shape("API key", ("sk-",), _START + r"(sk-[\w-]{32,})", lambda value: not value.islower()),
    _Shape("bearer token", ("eyJ",), _START + r"(eyJ[\w-]{10,}+(?:\.[\w-]{8,}+){1,4})"),
    _Shape("bearer token", ("earer ", "EARER "), r"(?i:bearer) {1,4}([\w.+/~-]{8,}+=*)", _is_no_word),
    _Shape("password", ("asic ",), r"(?i:authorization\W{1,8}basic) ([A-Za-z0-9+/]{8,}=*)"),
    _Shape("token", ("uthorization",), r"(?i:authorization\W{1,8}token) ([\w.-]{8,})", _is_no_word),
    _Shape("certificate key", ("certificate key",), r"certificate key:[\s>]{0,40}([0-9a-f]{64})\b"),
    _Shape("encryption key", ("].secret",), r'\]\.secret: Invalid value: {1,4}\\{0,3}"([A-Za-z0-9+/]{16,}=*)'),
    _Shape("password", ("@",), r"""://[^\s/:"'<>\[]{0,100}:([^\s/"'`]{1,200})@(?!sha\d)[\w\[]"""),
    _Shape(
        "password",
        ("@",),
        r"""://[\w.%-]{0,100}:(?!\d{1,5}[/?])([^\s"'`@]{1,200})@(?!sha\d|v\d)[\w\[]""",
        lambda value: "://" not in value and _is_no_name(value),
    ),
    _Shape("token", ("@",), r"://([\w.~-]{16,200}):?(?:x-oauth-basic)?@(?!sha\d)[\w\[]", is_random),
    _Shape(
        "password",
        ("@",),
        r"""(?<![^\s"'=(,])[\w.-]{1,64}:(?!//)([^\s"'`]{1,200})@(?!sha\d)[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}+(?::\d|/)""",
        _is_no_name,
    ),
    _Shape("password", ("@tcp(",), r":([^\s:/]{1,100})@tcp\("),
    _Shape(
        "password",
        ("curl", "etcdctl"),
        r"""(?:curl|etcdctl)\b[^\n|;]{0,300}? (?:-u|--(?:proxy-)?user)[ =]?["']?[\w.@-]{1,64}:([^\s"'`]{1,200})""",
    ),
    _Shape("password", (" login",), r"\w login\b(?>[^\n|;]{0,200}? -u )[^\n|;]{0,100}? -p " + _ARGUMENT),
    *(
        _Shape("password", programs, rf"\b(?:{'|'.join(programs)})\b[^\n|;]{{0,200}}? {flag} ?" + _ARGUMENT)
        for programs, flag in _PASSWORD_FLAGS
    ),
    _Shape("password", ("sshpass",), r"sshpass -p ?" + _ARGUMENT),
    _Shape(
        "password",
        ("htpasswd",),
        r"htpasswd -\w{0,5}b\w{0,5} (?:-\w \w+ )?(?:\S{0,99}[./]\S{1,99} |auth )?\S{1,64} " + _ARGUMENT,
    ),
    _Shape(
        "password",
        ("-stdin", "--with-token"),
        r"(?:echo|printf)(?: -n)? " + _ARGUMENT + r"""["']? ?\|[^\n|]{0,200}?--(?:password-stdin|with-token)""",
    ),
    _Shape("password", ("chpasswd",), r"""echo ["']?[\w.-]{1,64}:([^\s"']{1,200})["']? ?\| ?(?:sudo )?chpasswd"""),
    _Shape(
        "password",
        ("creds", "--user", " -u "),
        r"""(?:creds|--user|ctr [^\n|;]{0,200}? -u)[ =]["']?[\w.@-]{1,64}:([^\s"'`]{1,200})""",
        _is_no_name,
    ),
    _Shape("password", (" pass:",), r"-pass(?:in|out|word)? pass:" + _ARGUMENT),
    _Shape(
        "password",
        (" BY '", " by '", "PASSWORD '", "password '"),
        r"(?i:identified (?:with \w{1,40} )?by|(?:with|encrypted|login) password) '([^'\n]{1,200})'",
    ),
    _Shape("password", ("assword>",), r"<\w{0,40}[Pp]assword>([^<\n]{1,200})</"),
    _Shape(
        "password",
        ("requirepass ", "masterauth "),
        r"(?m:^|--|set )(?:requirepass|masterauth) " + _ARGUMENT,
        _is_no_name,
    ),
    _Shape("password", ("machine ",), r"machine \S{1,253}\s{1,9}login \S{1,64}\s{1,9}password (\S{1,200})"),
    _Shape(
        "password",
        ("密码", "口令"),
        r"(?:密码|口令)[\u4e00-\u9fff]{0,3}[是为成] ?:? ?[\"'`]?([!#-&(-_a-~]{1,200})",
        _is_no_name,
    ),
    _Shape(
        "password",
        ("assword is", "assword was"),
        r"assword (?:is|was):? [\"'`]?([!#-&(-_a-~]{1,200})(?<![.,;)])",
        looks_chosen,
    ),
    _Shape("password", (" login",), r"(?:docker|podman|nerdctl|registry) login\b[^\n|;]{0,200}? -p " + _ARGUMENT),
    _Shape("password", ("mysql",), r"\bmysql(?:dump|admin)? (?:-[^\n|;]{0,200}? )??-p" + _ARGUMENT),
)

_BOOTSTRAP_TOKEN = re.compile(r"\.(?<=[a-z0-9]{6}\.)[a-z0-9]{16}(?![A-Za-z0-9_-]|\.[A-Za-z0-9])")
_INSIDE_NAME = re.compile(r"(?<!\\)[A-Za-z0-9_./@-]")
_TOKEN_CONTEXT = re.compile(r"(?:token|bearer)\W{1,8}(?:is )?$", re.IGNORECASE)
# An Event is named after its object and the hexadecimal time; hosts and fields are named with words.
_LOOKALIKE = re.compile(r"\.(?:1[4-9a-f][0-9a-f]{14}|[a-z]{16})$|k8s|kube|cluster|local|internal|master|node")
_ID_LENGTH = 6
_COOKIES = re.compile(
    r"""[Cc]ookie\\{0,3}["']?[:= ] ?\[?\\{0,3}["']?((?:[\w.-]{1,80}=[^\s;"'\\]{0,4000}+(?:; ?)?){1,30})"""
)
_COOKIE_VALUE = re.compile(r"=([^\s;]{8,})")


def find_shaped_secrets(text: str) -> Iterator[Span]:
    yield from _bootstrap_tokens(text)
    if "ookie" in text:
        yield from _cookies(text)
    for kind, hints, expression, confirm in _SHAPES:
        if any(hint in text for hint in hints):
            for match in _compiled(expression).finditer(text):
                if confirm(match[1]) and not is_placeholder(match[1]):
                    yield Span(*match.span(1), kind)


def _bootstrap_tokens(text: str) -> Iterator[Span]:
    for match in _BOOTSTRAP_TOKEN.finditer(text):
        start, end = match.start() - _ID_LENGTH, match.end()
        if (start and _INSIDE_NAME.match(text, start - 1)) or is_placeholder(match[0][1:]):
            continue
        if _TOKEN_CONTEXT.search(text, max(0, start - 20), start) or not _LOOKALIKE.search(text, start, end):
            yield Span(start, end, "bootstrap token")


def _cookies(text: str) -> Iterator[Span]:
    for header in _COOKIES.finditer(text):
        values = _COOKIE_VALUE.finditer(text, *header.span(1))
        yield from (Span(*value.span(1), "token") for value in values if is_random(value[1], SUSPECT))


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    return re.compile(expression, re.ASCII)
