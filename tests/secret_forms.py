"""Made-up secrets, and the places where people leave them. `§` stands for the secret."""

import base64
import string
import uuid

LETTERS_AND_DIGITS = string.ascii_letters + string.digits


def _word(alphabet, length):
    return lambda generator: "".join(generator.choices(alphabet, k=length))


GENERATORS = {
    "12 letters and digits": _word(LETTERS_AND_DIGITS, 12),
    "16 letters and digits": _word(LETTERS_AND_DIGITS, 16),
    "32 letters and digits": _word(LETTERS_AND_DIGITS, 32),
    "16 small letters and digits": _word(string.ascii_lowercase + string.digits, 16),
    "20 small letters": _word(string.ascii_lowercase, 20),
    "20 capitals and digits": _word(string.ascii_uppercase + string.digits, 20),
    "20 with symbols": _word(LETTERS_AND_DIGITS + "!#$%^&*+_-", 20),
    "32 hexadecimal": lambda generator: generator.randbytes(16).hex(),
    "40 hexadecimal": lambda generator: generator.randbytes(20).hex(),
    "UUID": lambda generator: str(uuid.UUID(bytes=generator.randbytes(16), version=4)),
    "base64": lambda generator: base64.b64encode(generator.randbytes(20)).decode(),
    "base64 for URLs": lambda generator: base64.urlsafe_b64encode(generator.randbytes(24)).decode(),
}

# The words around these say that it is a secret, so the poster is warned.
LABELLED = [
    "redis:\n  masterauth: §",
    "DBPASS=§",
    "SECRET_KEY_BASE=§",
    "DB_PASSWORD_PROD=§",
    "    env:\n    - value: §\n      name: DB_PASSWORD",
    '{"value": "§", "name": "API_TOKEN"}',
    'echo "§" | docker login -u bob --password-stdin r.example.test',
    "failed to connect to postgres://app:ab/§@db:5432/x: no such host",
    "HTTPS_PROXY=bob:§@proxy.example.test:3128",
    "> Cookie: grafana_session=§",
    "Set-Cookie: lang=en; sid=§; Path=/",
    "我的密码是§，但是登录失败",
    "令牌：§",
    "访问密钥为 § 请看",
    "karmada-apiserver keeps restarting, my token is §",
    "the password for the admin account was §.",
    "server: https://10.0.0.1:6443\ntoken: my-cluster-§",
    "config {&quot;password&quot;:&quot;§&quot;}",
    "config {&amp;quot;password&amp;quot;:&amp;quot;§&amp;quot;}",
    r"body {\u0022password\u0022:\u0022§\u0022}",
    "GET /login?next=%2Fa%3Fpassword%3D§%26b",
    '2025-06-24,"{""password"":""§""}"',
    "connect host=db password=%§ failed",
    "connect host=db password={§ failed",
    "Server=db;User Id=sa;Pwd=§;Encrypt=true",
    "redis-cli -h cache -a '§' ping",
    "ldapsearch -x -D cn=admin -w '§'",
    "skopeo copy --src-creds bob:§ docker://a dir:b",
    "CREATE USER app IDENTIFIED BY '§';",
    "<password>§</password>",
    "X-Vault-Token: §",
    "signingKeyV2 => '§'",
]
# Nothing around these says what it is.
UNLABELLED = [
    "§",
    "value=§",
    "tool -k § run",
    'Get "https://example.test/hook/§/run"',
    'Get "https://example.test/a?code=§&b=1"',
    '{"x": "§"}',
    "using [admin §]",
    "登录用§失败",
]


def survives(secret, text):
    """Whether enough of it is left to help a guess."""
    return any(secret[at : at + 8] in text for at in range(len(secret) - 7))
