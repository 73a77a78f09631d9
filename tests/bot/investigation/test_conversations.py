"""Whole conversations, played turn by turn."""

import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.conversation.policy import Policy
from bot.conversation.replay import replay_turns
from bot.files.thread_file import load_thread
from knowledge.loader import load_knowledge
from tests.threads import CASES, KARMADA, KNOWN_FAILURES, only, thread_of

PACK = """
patterns:
  - id: widget-jammed
    title: A widget is jammed
    category: config
    match: ['widget \\S+ is jammed']
    cause: The widget cannot turn.
    fix:
      - text: See how much oil it has.
        command: cat /run/widget/oil
        outcomes:
          - {when: ['^oil=0$'], means: It is dry.}
          - {when: ['^oil=full$'], means: It has oil enough., rules_out: [widget-jammed], ask: [nodes]}
      - {text: Raise the oil pressure., command: sudo sysctl widget.pressure=20 widget.flow=5,
         minimums: {widget.pressure: 20, widget.flow: 5}, where: every-node}
      - {text: Keep it in `/etc/sysctl.d`., lasting: true}
      - {text: Replace the bearing., command: sudo rm -r /srv/widget/bearing, warning: Its history is lost.}
"""
JAMMED = "The widget fails:\n```\nE0101 00:00:00.0 1 main.go:1] widget left is jammed\n```"
CRASH = "My pod restarts all the time\n```\nNAME READY STATUS RESTARTS AGE\napi-0 0/1 CrashLoopBackOff 14 1h\n```"


def played(*messages, knowledge=None, policy=None, title="It crashes", **about):
    thread = thread_of(*messages, title=title, **about)
    return [turn.plan for turn in replay_turns(thread, knowledge or load_knowledge(), policy)]


def about_the_widget(*follow_ups, opening=JAMMED):
    return played(opening, *follow_ups, knowledge=only(PACK))[-1]


def fenced(*lines):
    return "```\n" + "\n".join(lines) + "\n```"


def commands(plan):
    steps = plan.verdict.findings[0].fix if plan.verdict.outcome == "diagnose" else ()
    return [each.command for each in (*steps, *plan.verdict.requests) if each.command]


def faults_of(path):
    expect = yaml.safe_load(path.read_text())["expect"]
    *_, last = replay_turns(load_thread(path), load_knowledge())
    text = last.plan.text if last.posted else None
    faults = ["posted"] * (last.posted != expect["posted"])
    faults += ["state"] * (expect.get("state", last.plan.state) != last.plan.state)
    faults += [each for each in expect.get("says") or () if text and not re.search(each, text, re.I | re.S)]
    return faults + [each for each in expect.get("never_says") or () if text and re.search(each, text, re.I | re.S)]


def test_each_labelled_conversation_is_right_unless_it_is_a_known_failure():
    faults = {f"conversations/{path.stem}": faults_of(path) for path in (CASES / "conversations").glob("*.yaml")}
    assert {name for name in faults if faults[name]} == KNOWN_FAILURES & faults.keys()


def test_a_step_that_did_not_help_is_dropped_with_the_step_that_would_make_it_last():
    plan = about_the_widget("I raised the pressure with sysctl, and it still fails.")
    assert plan.verdict.reason == "next-step"
    assert [step.text for step in plan.verdict.findings[0].fix] == ["Replace the bearing."]


def test_a_fix_that_did_not_last_gets_the_step_that_makes_it_last():
    plan = about_the_widget("It worked after the sysctl, but after a reboot the error is back.")
    assert [step.text for step in plan.verdict.findings[0].fix] == ["Keep it in `/etc/sysctl.d`."]


def test_no_setting_is_advised_below_the_value_shown():
    plan = about_the_widget(opening=JAMMED + "\n" + fenced("widget.pressure = 64", "widget.flow = 1"))
    assert "sudo sysctl widget.pressure=64 widget.flow=5" in commands(plan)


@pytest.mark.parametrize(
    ("output", "said", "outcome"), [("oil=0", "It is dry.", "diagnose"), ("oil=full", "enough", "ask")]
)
def test_the_result_of_a_check_means_what_its_step_declares(output, said, outcome):
    plan = about_the_widget(fenced("$ cat /run/widget/oil", output))
    assert said in plan.text and plan.verdict.outcome == outcome and "cat /run/widget/oil" not in commands(plan)


def test_a_question_about_safety_is_never_answered_from_a_harmless_step_alone():
    text = about_the_widget("Is it safe to check the oil and do the rest?").text
    assert "Its history is lost." in text and "only reads" not in text


def test_in_production_a_destructive_step_is_left_to_a_maintainer():
    plan = about_the_widget(opening=f"This is our production cluster, with live traffic. {JAMMED}")
    assert "rm -r" not in plan.text and "maintainer" in plan.text and "sysctl" in plan.text


@pytest.mark.parametrize(
    ("printed", "mended"),
    [
        (
            'Error from server (BadRequest): previous terminated container "api" in pod "api-0" not found',
            "kubectl logs api-0 --tail=100",
        ),
        (
            "error: a container name must be specified for pod api-0, choose one of: [api proxy]",
            "kubectl logs api-0 --previous --all-containers --tail=100",
        ),
        ('Error from server (NotFound): pods "api-0" not found', "kubectl get pods -A"),
    ],
)
def test_a_command_that_could_not_run_is_mended(printed, mended):
    plan = played(CRASH, fenced("$ kubectl logs api-0 --previous --tail=100", printed))[-1]
    assert (plan.verdict.reason, commands(plan)) == ("command-mended", [mended])


@pytest.mark.parametrize(
    ("typed", "printed", "words", "mended"),
    [
        ("kubectl logs <pod>", "bash: pod: No such file or directory", "", "logs api-0 --previous"),
        ("kubectl logs api-0 --prevous", "error: unknown flag: --prevous", "", "logs api-0 --previous"),
        (
            "kubectl logs api-0",
            'Error from server (NotFound): pods "api-0" not found',
            "It is in the pay namespace.",
            "-n pay",
        ),
    ],
)
def test_a_slip_in_typing_keeps_the_request_open(typed, printed, words, mended):
    [command] = commands(played(CRASH, f"{fenced(f'$ {typed}', printed)}\n{words}")[-1])
    assert mended in command


def test_a_mended_command_that_fails_the_same_way_is_not_given_a_third_time():
    failed = fenced("$ kubectl logs api-0", "error: a container name must be specified for pod api-0")
    assert not any(" logs " in command for command in commands(played(CRASH, failed, failed)[-1]))


def test_an_error_that_the_report_began_with_is_the_fault_and_no_obstacle():
    refused = fenced("$ kubectl get pods", "The connection to the server localhost:8080 was refused")
    assert played(f"kubectl fails\n{refused}", refused)[-1].verdict.reason != "command-mended"


def test_errors_of_other_objects_are_no_evidence():
    opening = "The Deployment `frontend` in the shop namespace is not propagated to any member."
    log = 'E0101 10:00:00.000000 1 binding_controller.go:1] Failed to transform resourceBinding({}-deployment) to works. Error: replace operation does not apply: doc is missing path: "/spec/x"'  # noqa: E501
    outcomes = [
        played(opening, fenced(log.format(name)), repo=KARMADA)[-1].verdict.outcome
        for name in ("cart/cart", "shop/frontend")
    ]
    assert outcomes == ["ask", "diagnose"]


def test_the_namespace_of_a_pasted_log_is_not_the_workloads():
    opening = "The Deployment `frontend` in the shop namespace is not propagated to any member."
    log = fenced(
        "$ kubectl logs deploy/karmada-controller-manager -n karmada-system", "I0101 10:00:00.0 1 a.go:1] Started"
    )
    assert played(opening, log, repo=KARMADA)[-1].verdict.facts["namespace"] == "shop"


def test_at_the_cap_it_hands_over_and_a_later_diagnosis_is_still_posted():
    killed = fenced("Last State: Terminated", "Reason: OOMKilled", "Exit Code: 137")
    plans = played(CRASH, "I tried a restart, and it did not help.", killed, policy=Policy(max_replies=1))
    assert [plan.verdict.reason for plan in plans] == ["needs-evidence", "handed-over", "cause-found"]
    assert {plan.decision.action for plan in plans} == {"post"}


def test_a_chinese_thread_gets_its_title_steps_and_warnings_in_chinese():
    error = "[ERROR FileAvailable--etc-kubernetes-kubelet.conf]: /etc/kubernetes/kubelet.conf already exists"
    [plan] = played(f"节点加入集群失败，报错如下：\n{fenced(error)}", title="kubeadm join 失败")
    finding = plan.verdict.findings[0]
    english = [
        finding.cause,
        *(step.text for step in finding.fix),
        *filter(None, (step.warning for step in finding.fix)),
    ]
    assert any(step.warning for step in finding.fix) and not any(text in plan.text for text in english)
    assert finding.title_translation in plan.text


LINES = sorted(
    {
        line
        for path in sorted((CASES / "conversations").glob("*.yaml"))
        for message in yaml.safe_load(path.read_text())["messages"][1:]
        for line in message["body"].splitlines()
    }
)


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(LINES), min_size=1, max_size=5).map("\n".join), min_size=2, max_size=5))
def test_any_jumble_of_follow_ups_gets_replies_that_differ_and_one_hand_over_at_most(follow_ups):
    posted = [plan for plan in played(CRASH, *follow_ups, repo=KARMADA) if plan.decision.action == "post"]
    assert len({plan.text for plan in posted}) == len(posted) and all(
        len(plan.verdict.requests) <= 3 for plan in posted
    )
    assert sum(plan.verdict.reason == "handed-over" for plan in posted) <= 1


PENDING = "My pod stays Pending\n" + fenced("NAME READY STATUS RESTARTS AGE", "api-0 0/1 Pending 0 1h")


@pytest.mark.parametrize(
    "question",
    [
        "Is it safe to just delete the namespace?",
        "Would I lose anything if I reset the node?",
        "直接删掉这个节点安全吗？",
    ],
)
def test_a_change_that_it_did_not_advise_is_never_called_safe(question):
    last = played(PENDING, question)[-1]
    assert (last.verdict.reason, last.state) == ("handed-over", "needs-maintainer")


def test_a_suspects_advice_tells_the_risk_of_the_reporters_own_idea():
    claim = fenced("NAME STATUS VOLUME CAPACITY ACCESS MODES AGE", "data Terminating pvc-1 1Gi RWO 3d")
    assert (
        "not safe" in played(f"My PVC is stuck in Terminating\n{claim}", "Is it safe to remove the finalizer?")[-1].text
    )


def test_missing_rights_for_a_request_are_not_the_fault():
    refusal = 'Error from server (Forbidden): nodes is forbidden: User "a" cannot list resource "nodes" in API group ""'
    last = played(PENDING, fenced(refusal))[-1]
    assert last.verdict.outcome == "ask" and "administrator" in last.text


def test_the_namespace_in_kubectls_answer_is_not_the_reporters():
    told = "It says No resources found in karmada-system namespace. We installed it in the fleet namespace."
    assert "-n fleet" in played("karmada-webhook is in CrashLoopBackOff", told, repo=KARMADA)[-1].text


def test_a_list_of_pods_leads_to_the_component_that_the_others_wait_for():
    rows = ("etcd-0 0/1 Pending 0 9m", "karmada-apiserver-7b9c5d8f64-hq2vw 0/1 CrashLoopBackOff 6 9m")
    pods = fenced("NAME READY STATUS RESTARTS AGE", *rows)
    last = played("karmada-apiserver is in CrashLoopBackOff", pods, repo=KARMADA)[-1]
    assert last.verdict.requests[0].id == "describe:karmada-etcd"


def test_a_summons_at_the_cap_hands_over():
    last = played(CRASH, "That did not help.", "/kubetriage", policy=Policy(max_replies=2))[-1]
    assert (last.verdict.reason, last.decision.action) == ("handed-over", "post")


def test_an_error_in_a_pasted_log_is_no_fault_of_the_command():
    log = fenced('E0611 07:40:02.114 1 main.go:15] Failed to sync: namespaces "web" not found')
    assert played(CRASH, log)[-1].verdict.reason != "command-mended"


def test_a_program_that_is_missing_is_not_asked_for_again():
    opening = "etcd fails\n" + fenced("Error from server: etcdserver: mvcc: database space exceeded")
    last = played(opening, fenced("$ etcdctl endpoint status", "-bash: etcdctl: command not found"))[-1]
    assert "etcd pod" in last.text and not any("etcdctl" in (each.command or "") for each in last.verdict.requests)


def test_a_step_that_a_pasted_manifest_shows_done_is_not_given_again():
    pack = PACK.replace("Raise the oil pressure.", "'Set `spec.mode: Oiled`.'")
    told = "That did not help.\n" + fenced("spec:", "  mode: Oiled")
    last = played(JAMMED, told, knowledge=only(pack))[-1]
    assert last.verdict.reason == "next-step" and "Oiled" not in last.text


def test_any_question_about_a_step_that_destroys_gets_its_warning():
    assert "Its history is lost." in about_the_widget("Do I have to do step 4 as well for a spare widget?").text


def test_of_two_errors_in_a_log_the_one_that_fits_the_opening_is_named():
    members = fenced("NAME VERSION MODE READY AGE", "a v1.30.2 Push True 9d", "b v1.30.2 Push False 1d")
    log = fenced(
        "E0611 07:40:02.114 1 execution_controller.go:151] Failed to sync work(karmada-es-a/web-687f7fb96f) to "
        'cluster(a), err: namespaces "web" not found',
        "E0611 07:40:08.902 1 cluster_status_controller.go:440] Failed to do cluster health check for cluster b, "
        "err is : Unauthorized",
    )
    assert played(members, log, repo=KARMADA)[-1].verdict.findings[0].id == "karmada-member-token-rejected"


@pytest.mark.parametrize(
    ("told", "command"),
    [
        ("It sits in `shop`.", "kubectl logs api-0 -n shop"),
        ("All of ours go into team-blue, by the way.", "kubectl logs api-0 -n team-blue"),
        ("I do not know what to do.", "kubectl get pods -A"),
    ],
)
def test_a_place_named_beside_a_missing_pod_is_its_namespace(told, command):
    assert (
        command in played(CRASH, told + "\n" + fenced('Error from server (NotFound): pods "api-0" not found'))[-1].text
    )
