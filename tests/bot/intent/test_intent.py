import pytest

from tests.threads import KARMADA, verdict_of

ERROR = "Error: open /etc/shop.conf: no such file or directory"
FAILURE = f"I get this, please help:\n{ERROR}"


@pytest.mark.parametrize(
    ("title", "body", "reason"),
    [
        ("Retry on errors", "**What would you like to be added**:\nRetry when it fails.", "not-support"),
        ("[Feature] quotas", "It fails today.", "not-support"),
        ("e2e is flaky", FAILURE.replace(", please help", ""), "not-support"),
        ("Scheduler", "How does the scheduler weigh clusters?", "not-support"),
        ("What happens when a delete fails?", "Suppose a member cannot delete it. Is the Work kept?", "not-support"),
        ("Mount errors", "Users see this failure often, and the message is confusing.", "not-support"),
        ("希望支持按地域调度", "现在不能按地域调度。", "not-support"),
        ("Leak", "It fails. The root cause is in pkg/util/worker.go, and I will send a PR.", "not-support"),
        ("Proxy", "An unauthenticated user can read every member's Secrets.", "vulnerability"),
        ("It fails", FAILURE + "\nEDIT: solved, the path was wrong.", "solved"),
        ("Standby", "I installed it on our cluster. If the host is lost, how do we recover?", "not-support"),
        (
            "Is it possible to share an etcd?",
            "I run two hosts. Is there any problem with that? Any advice?",
            "not-support",
        ),
        ("多租户", "请问是否支持按租户隔离？", "not-support"),
        (
            "Pull failures",
            "It would be really useful to list failed pulls. People struggle to find them.",
            "not-support",
        ),
        ("Give a clearer error when the probe fails", ERROR, "not-support"),
        ("Sync fails", f"I ran it and it fails.\n{ERROR}\nRoot cause: the hook runs only on install.", "not-support"),
        ("Wrong order", "It fails, as `pkg/scheduler/core/assignment.go` assumes sorted input.", "not-support"),
        ("Agent cannot list leases", "The role lacks the verb. Adding `list` fixes it.", "not-support"),
        ("Sync fails", f"{ERROR}\n/assign", "not-support"),
        ("Sync fails", f"{ERROR}\nIn the end I mounted the file, and it works.", "solved"),
        ("Sync fails", "Maybe the root cause is in pkg/util/worker.go, but I cannot tell why.", "needs-evidence"),
        ("Remove node hangs", "It just sits there.", "needs-evidence"),
        ("Flaky DNS in pods", "Lookups fail now and then on my cluster.", "needs-evidence"),
        ("How to override an image?", "I applied the policy, but the image is still the old one.", "needs-evidence"),
        ("自定义资源", "提交以后没有生成binding", "needs-evidence"),
        ("Add a cluster fails", FAILURE, "cause-found"),
        ("It worked before", "It works fine now and then, and fails otherwise. Any ideas?", "needs-evidence"),
        ("安装失败", "装不上，请问怎么解决", "needs-evidence"),
    ],
)
def test_what_a_thread_is_for(title, body, reason):
    assert verdict_of(body, title=title, repo=KARMADA).reason == reason


@pytest.mark.parametrize(
    "words",
    [
        "The policy does not allow privilege escalation, and allowPrivilegeEscalation is false.",
        "Trivy found a vulnerability (CVE-2023-5528), so I upgraded.",
        "Vulnerability scanner pods crash.",
        "Unauthenticated users can't reach the health check.",
        "为了修复安全漏洞升级了集群。",
    ],
)
def test_security_words_alone_are_no_vulnerability_report(words):
    assert verdict_of(f"{words}\n{FAILURE}", title="It fails").reason == "cause-found"


def test_a_label_decides():
    assert verdict_of(FAILURE, labels=("kind/feature",)).outcome == "silent"


@pytest.mark.parametrize(
    ("last", "solved"),
    [
        ("That fixed it, thanks!", True),
        ("It works now.", True),
        ("Thanks!", False),
        ("已经解决了，谢谢", True),
        ("It failed once more, but it is working now. Closing.", True),
        ("It turned out that etcd was not working.", True),
        ("I had to copy the file first.", True),
        ("I had to copy the file first, but it fails the same way.", False),
        ("Moving to the newer release took care of it.", True),
        ("In the end it was the firewall.", True),
        ("My workaround was to mount the file.", True),
        ("Nothing I tried fixed it.", False),
        ("All good on the master. The worker is stuck.", False),
        ("Thanks, but it still fails.", False),
        ("That did not fix it.", False),
        ("It is not working now either.", False),
        ("That fixed it, but now I get this:\nError: something else failed", False),
        ("Thanks. Here it is:\nE0624 01:28:11.427353 1 run.go:74] failed", False),
        ("谢谢，但是还是不行", False),
    ],
)
def test_the_reporters_last_word(last, solved):
    assert (verdict_of(FAILURE, ("maintainer", "Try this."), last).reason == "solved") is solved


@pytest.mark.parametrize(
    ("last", "outcome"),
    [
        (("maintainer", "Looking."), "silent"),
        (("maintainer", "/kind bug"), "diagnose"),
        (("bot", "Stale."), "diagnose"),
    ],
)
def test_who_takes_a_turn(last, outcome):
    assert verdict_of(FAILURE, last).outcome == outcome


def test_a_summons_is_always_answered():
    assert verdict_of(FAILURE, ("maintainer", "Looking."), summoned=True).outcome == "diagnose"
    assert verdict_of("Nice project.", summoned=True).outcome == "ask"


@pytest.mark.parametrize(
    "report",
    [
        "After the join, READY is Unknown.",
        "The ResourceBinding shows SCHEDULED False.",
        "The installer has been sitting at the last step for ten minutes.",
        "The search API returns zero items.",
        "The scheduler elects a new leader once a minute.",
        "database disk image is malformed",
        "join 之后 READY 是 False",
    ],
)
def test_a_bad_state_is_a_failure_without_any_word_of_complaint(report):
    assert verdict_of(report, title="Status", repo=KARMADA).outcome != "silent"


def test_a_member_named_in_passing_does_not_displace_the_questions_about_the_resource():
    verdict = verdict_of("The replicas are wrong in member1.", repo=KARMADA)
    assert {"karmada-binding", "karmada-policy-yaml"} <= {request.id for request in verdict.requests}


def test_a_calm_question_with_a_known_error_is_answered():
    error = "```\nfailed to new ca-cert watcher: too many open files\n```"
    assert verdict_of(f"How does this work?\n{error}", title="What is the right way to use kind?").outcome == "diagnose"


def test_the_possible_solution_of_a_bug_template_is_no_analysis():
    body = f"## Current Behavior\nIt crashes.\n{ERROR}\n## Possible Solution\nSomething about the disk."
    assert verdict_of(body, title="It crashes").outcome != "silent"


def test_a_reporter_who_found_the_reason_needs_no_answer():
    assert verdict_of(FAILURE, "Found the reason: the path must not end in a slash", title="Fails").reason == "solved"


@pytest.mark.parametrize(
    ("title", "is_support"),
    [
        ("Remove a member from the cluster does not work", True),
        ("A drained node could be selected, and loses its pods", True),
        ("Anyone can write keys. Is it a bug?", True),
        ("命名空间删除不掉", True),
        ("Error in k8s.io/docs/setup/ha", True),
        ("Configurable start timeout for large clusters", False),
        ("Increase the default probe timeout", False),
        ("Fix the failure to update CRDs", False),
    ],
)
def test_a_title_alone_tells_a_failure_from_a_task(title, is_support):
    assert (verdict_of("", title=title).outcome != "silent") == is_support


@pytest.mark.parametrize(
    ("title", "body", "is_support"),
    [
        ("Status", "The status lags behind the members.", True),
        ("Reset", "The reset takes forever.", True),
        ("New Ingress", "The new one gives 404.", True),
        ("ConfigMap", "The docs say it should reload, yet it fails.", True),
        ("Another backend", "Would you accept one? It retries after errors.", False),
        ("Plan the next patch release", "It has the fix for the crash.", False),
        ("Counter is doubled", "It counts each failure twice. I have the patch on my fork.", False),
        ("Elections", "As I understand it, reads survive a timeout. Is that right?", False),
    ],
)
def test_failures_told_calmly_and_other_business_that_names_failures(title, body, is_support):
    assert (verdict_of(body, title=title).outcome != "silent") == is_support
