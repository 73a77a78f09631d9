import random
from dataclasses import asdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.files.thread_file import load_thread
from bot.queue.summary import summary_of
from bot.redaction import mask, mask_thread, mask_values, redact, redacted_kinds
from bot.triage import analyze, triage
from knowledge.loader import load_knowledge
from tests.secret_forms import GENERATORS, LABELLED, UNLABELLED, survives
from tests.threads import CASES, thread_of, verdict_of

HEX = random.Random(1).randbytes(32).hex()
UID = "3f2b8c1e-9a4d-4e7b-b6c5-0d1e2f3a4b5c"
SECRET = "Zq7" + "xK2mVw9pLr4T"
ERROR = "Unable to connect to the server: x509: certificate signed by unknown authority"

IDENTIFIERS = [
    "pod shop-7d9c6b5f4-x2x7k and coredns-5d78c9869d-zq8wn, volume kube-api-access-9xk2p",
    f'pod="shop-7d9c6b5f4-x2x7k_prod({UID})" podUID={UID} /var/lib/kubelet/pods/{UID}/volumes pvc-{UID}',
    f"imageID: docker-pullable://nginx:1.25@sha256:{HEX}",
    f'containerd://{HEX} failed to set up sandbox "{HEX}" containerID="{HEX}"',
    f'GitVersion:"v1.9.0-27-g3f2b8c1e9", GitCommit:"{HEX[:40]}", built from commit {HEX[:12]}, see {HEX[:7]}',
    "v1.28.3+k3s1 v1.27.7-eks-4f4795d 5.15.0-1019-aws 3.10.0-1160.el7.x86_64 v0.0.0-20230726121419-3b25d923346b",
    "k8s.io/client-go@v0.28.3/tools/cache/reflector.go:229 +0x1f4 (0xc000a1b2c0, 0x7f3e4d5c6b7a)",
    "E0522 21:53:26.598561 2025-06-24T01:28:11.425Z took 1h2m3.456s resourceVersion=1234567890123",
    "8e9e05c52164694d is starting a new election at term 12",
    "fd00:10:96::a3f2 fe80::42:acff:fe11:2 02:42:ac:11:00:02 veth3f2b8c1 enp0s31f6 KUBE-SVC-NPX46M4PTMTKRN6Y",
    "CrashLoopBackOff FailedCreatePodSandBox ReconcileFederatedHPA admissionregistration.k8s.io/v1beta1",
    "/api/v1/pods?fieldSelector=spec.nodeName%3Dworker1&limit=500 x\\nfailed\\u003cnil\\u003e",
    "root@master1:~# git clone ssh://git@example.test/a kubernetes-admin@kubernetes getty@tty1.service",
    "--token xxxxxx.xxxxxxxxxxxxxxxx i-0a1b2c3d4e5f67890 web001.17d9c3a5b2f4e6a8",
]
# A word for a secret, and a random-looking value that is none.
NO_CAUSE_FOR_ALARM = [
    'secret "a8f3k2j9x7q1w5" not found',
    "Mounts: /var/run/secrets/kubernetes.io/serviceaccount from default-token-x7k2p (ro)",
    f"--discovery-token-ca-cert-hash sha256:{HEX}",
    f"checksum/secret: {HEX}",
    f"token ID is {SECRET}",
    f"secretName: {SECRET.lower()}",
    f"the continue token is {SECRET}",
    f"public_key: {SECRET}",
    f"secret uid: {UID}",
    f"token request failed, request id: {UID}",
    f"sessionAffinity: ClientIP session={UID}",
    "PASSWORD_MIN_LENGTH=12 password_encryption: scram-sha-256 PASSWORD_HASH_ALGO=bcrypt2b",
    "the password is incorrect, and the token was refreshed 2025-06-24T01:28:11Z",
    "passed=Zq7xK2mVw9pL bypass=Zq7xK2mVw9pL author: Zq7xK2mVw9pL",
    "mailto:bob@example.test user:bob@example.test https://example.test:8443/a@b",
]


@pytest.mark.parametrize("form", LABELLED)
def test_a_labelled_secret_is_redacted_with_a_warning(form):
    generator = random.Random(form)
    for make in GENERATORS.values():
        secret = make(generator)
        redacted = redact(form.replace("§", secret))
        assert redacted_kinds(redacted) and not survives(secret, redacted), redacted


@pytest.mark.parametrize("form", UNLABELLED)
def test_an_unlabelled_random_word_is_masked_without_a_warning(form):
    generator = random.Random(form)
    for make in GENERATORS.values():
        secret = make(generator)
        masked = mask(form.replace("§", secret))
        assert not survives(secret, masked) and not redacted_kinds(masked), masked


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("DB_PASSWORD_PROD=Hunter2!", "DB_PASSWORD_PROD=[redacted password]"),
        ("my password is Hunter2!", "my password is [redacted password]"),
        ("我的密码是Hunter2，但是", "我的密码是[redacted password]，但是"),
        ("password=%Hunter2x failed", "password=[redacted password] failed"),
        ("{&quot;password&quot;:&quot;two words&quot;}", "{&quot;password&quot;:&quot;[redacted password]&quot;}"),
        (f"https://a.test/v3/import/{SECRET}_c-m-abc.yaml", "https://a.test/v3/import/[redacted token]_c-m-abc.yaml"),
        ("https://letmein@example.test/a", "https://[masked]@example.test/a"),
        ("proxy bob:letmein@proxy.example.test:3128", "proxy [masked]@proxy.example.test:3128"),
        (f'Get "https://example.test/hook/{SECRET}/run": EOF', 'Get "https://example.test/hook/[masked]/run": EOF'),
        ("[redacted password]9xQ failed", "[redacted password][masked] failed"),
    ],
)
def test_only_the_secret_goes(text, expected):
    assert mask(text) == expected


@pytest.mark.parametrize("text", IDENTIFIERS)
def test_names_digests_and_versions_stay(text):
    assert mask(text) == text


@pytest.mark.parametrize("text", NO_CAUSE_FOR_ALARM)
def test_nobody_is_told_to_rotate_what_is_no_secret(text):
    assert redact(text) == text


def test_a_values_name_explains_it():
    assert mask_values({"container_id": HEX, "path": f"/hook/{HEX}"}) == {"container_id": HEX, "path": "/hook/[masked]"}


@pytest.mark.parametrize("form", LABELLED + UNLABELLED)
def test_no_secret_on_a_quoted_line_reaches_the_verdict_or_the_summary(form):
    thread = thread_of(f"I tried {form} again\n{form} {ERROR}".replace("§", SECRET), title=f"Fails with {SECRET}")
    verdict = triage(thread, load_knowledge(), summoned=True)
    summary = summary_of(analyze(thread, load_knowledge()))
    assert "x509" in verdict.findings[0].evidence[0].text
    assert not survives(SECRET, f"{asdict(verdict)} {asdict(summary)}")
    assert bool(verdict.secrets) == (form in LABELLED)


def test_a_secret_is_not_filled_into_a_step():
    verdict = verdict_of(f'Warning Failed 1m kubelet Error: configmap "{SECRET.lower()}" not found', summoned=True)
    assert verdict.outcome == "diagnose" and SECRET.lower() not in str(asdict(verdict))


def test_only_the_part_of_a_long_line_that_matters_is_quoted():
    quote = verdict_of(f"{'early words ' * 40}{ERROR}{' late words' * 40}", summoned=True).findings[0].evidence[0].text
    assert ERROR in quote and len(quote) < 340
    assert set(quote.replace(ERROR, "").split()) == {"…", "early", "late", "words"}


def test_masking_changes_no_labelled_threads_diagnosis():
    def gist(thread):
        verdict = triage(thread, load_knowledge())
        return verdict.outcome, [finding.id for finding in verdict.findings]

    threads = [load_thread(path) for path in sorted(CASES.glob("*/*.yaml"))]
    changed = [(thread, masked) for thread in threads if (masked := mask_thread(thread)) != thread]
    assert changed
    assert [thread.name for thread, masked in changed if gist(thread) != gist(masked)] == []


pieces = st.sampled_from([*IDENTIFIERS, *(form.replace("§", SECRET) for form in LABELLED + UNLABELLED), "\n", "%", "&"])


@given(st.lists(pieces | st.text(max_size=4), max_size=6).map(" ".join))
def test_masking_keeps_lines_and_leaves_no_secret(text):
    masked = mask(text)
    assert len(masked.splitlines()) == len(text.splitlines())
    assert not survives(SECRET, masked)
