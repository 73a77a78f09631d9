"""Plays each decision tree as a conversation, once to a cause and once to a hand-over."""

import pytest

from bot.conversation.replay import replay_turns
from bot.thread import Message, Thread
from knowledge.loader import load_knowledge
from knowledge.schema import steps_of

KARMADA, KUBERNETES = "karmada-io/karmada", "kubernetes/kubernetes"
HAND_OVER = "hand-over"


def pasted(command, *lines):
    return "\n".join(["```", f"$ {command}", *lines, "```"])


def quiet_log(command):
    return pasted(
        command, *(f'I1225 10:00:0{second}.000000 1 shared_informer.go:320] "Caches are synced"' for second in range(4))
    )


def pods(command, *rows):
    return pasted(command, "NAME READY STATUS RESTARTS AGE", *rows)


def deployments(scheduler):
    return pasted(
        "kubectl get deployments -n karmada-system",
        "NAME READY UP-TO-DATE AVAILABLE AGE",
        "karmada-controller-manager 1/1 1 1 3d",
        f"karmada-scheduler {scheduler} 3d",
    )


def services(kubelet):
    return pasted(
        "systemctl status kubelet containerd --no-pager -n 0",
        "kubelet.service - kubelet: The Kubernetes Node Agent",
        f"Active: {kubelet}",
        "containerd.service - containerd container runtime",
        "Active: active (running)",
    )


def described(*lines):
    return pasted("kubectl describe pod api-7d9f8b6c5-x2k9p", "Name: api-7d9f8b6c5-x2k9p", "Namespace: shop", *lines)


def podgroup(*status):
    return {"volcano-podgroup": pasted("kubectl describe podgroups", "Min Member: 4", *status)}


def edge_server(address):
    return {"kubeedge-edge-addresses": pasted("grep httpServer edgecore.yaml", f"httpServer: https://{address}:10002")}


def crashed(code):
    return described(
        "Priority: 0",
        "State: Waiting",
        "Reason: CrashLoopBackOff",
        "Last State: Terminated",
        "Reason: Error",
        f"Exit Code: {code}",
    )


def cgroups(setting):
    return pasted(
        "sudo grep -n SystemdCgroup /etc/containerd/config.toml; sudo grep cgroupDriver /var/lib/kubelet/config.yaml",
        *setting,
        "cgroupDriver: systemd",
    )


def reach(*lines):
    return pasted(
        "kubectl run reach --rm -it --image=curlimages/curl -- curl -k -m 5 https://10.1.0.5:6443/readyz", *lines
    )


LOOKUP = "kubectl run dns-test --rm -i --image=busybox:1.28 -- nslookup kubernetes.default"
KUBELET_LOG = quiet_log("sudo journalctl -u kubelet --no-pager -n 100")
CONTROLLER_LOG = quiet_log("kubectl logs deployment/karmada-controller-manager -n karmada-system")

# By tree: the repository, the title, the opening message, and the answers to its requests that both paths share.
THREADS = {
    "volcano-job": (
        "volcano-sh/volcano",
        "Job stays pending",
        "My job fails to start with Volcano v1.9.0.",
        {
            "volcano-queues": pasted(
                "kubectl get queues -o yaml",
                "apiVersion: scheduling.volcano.sh/v1beta1",
                "kind: Queue",
                "metadata:",
                "  name: default",
            ),
            "logs:volcano-scheduler": quiet_log("kubectl logs deployment/volcano-scheduler -n volcano-system"),
        },
    ),
    "kubeedge-node": (
        "kubeedge/kubeedge",
        "Edge node is NotReady",
        "It fails since the install of KubeEdge v1.15.1.",
        {
            "logs:edgecore": quiet_log("journalctl -u edgecore"),
            "logs:cloudcore": quiet_log("kubectl logs deployment/cloudcore -n kubeedge"),
        },
    ),
    "karmada-propagation": (
        KARMADA,
        "Deployment is not propagated to member clusters",
        "I created a policy and a Deployment but nothing appears in member1. Karmada v1.13.0, karmadactl init.",
        {
            "karmada-binding": pasted(
                "kubectl describe resourcebindings -n default", "Name: nginx-deployment", "Kind: ResourceBinding"
            ),
            "logs:karmada-controller-manager": CONTROLLER_LOG,
        },
    ),
    "karmada-member-readiness": (
        KARMADA,
        "Member cluster is not ready",
        pasted("kubectl get clusters", "NAME VERSION MODE READY AGE", "member1 v1.30.0 Push False 3d"),
        {
            "logs:karmada-controller-manager": CONTROLLER_LOG,
            "karmada-member-describe": pasted(
                "kubectl describe cluster member1", "API Endpoint: https://10.1.0.5:6443", "Sync Mode: Push"
            ),
        },
    ),
    "karmada-unjoin": (
        KARMADA,
        "unjoin hangs",
        "karmadactl unjoin member2 hangs forever on Karmada v1.18.2.",
        {
            "karmada-member-describe": pasted(
                "kubectl describe cluster member2", "Kind: Cluster", "Deletion Timestamp: 2026-12-25T10:00:00Z"
            ),
            "karmada-member-works": pasted(
                "kubectl get works -n karmada-es-member2", "No resources found in karmada-es-member2 namespace."
            ),
            "logs:karmada-controller-manager": CONTROLLER_LOG,
        },
    ),
    "karmada-apiserver-start": (
        KARMADA,
        "karmada-apiserver cannot start",
        "Installed v1.12.0 with helm, and karmada-apiserver does not come up.",
        {
            "karmada-pods": pods(
                "kubectl get pods -n karmada-system",
                "etcd-0 1/1 Running 0 9m",
                "karmada-apiserver-5cb5b97b96-lrq89 0/1 Init:0/1 0 9m",
            )
        },
    ),
    "pending-pod": (
        KUBERNETES,
        "Pod stays Pending",
        pods("kubectl get pods", "api-7d9f8b6c5-x2k9p 0/1 Pending 0 9m"),
        {
            "describe": described("Priority: 0", "Status: Pending"),
            "logs:kube-scheduler": quiet_log("kubectl logs -l component=kube-scheduler -n kube-system"),
        },
    ),
    "crashing-pod": (
        KUBERNETES,
        "Pod keeps restarting",
        pods("kubectl get pods", "api-7d9f8b6c5-x2k9p 0/1 CrashLoopBackOff 9 25m"),
        {
            "logs": quiet_log("kubectl logs api-7d9f8b6c5-x2k9p --previous"),
            "node-usage": pasted(
                "free -m; df -h; uptime; sudo dmesg | tail -30",
                "Filesystem Size Used Avail Use% Mounted on",
                "[81.2] Memory cgroup out of memory: Killed process 4242 (api)",
            ),
        },
    ),
    "node-readiness": (
        KUBERNETES,
        "Worker is NotReady",
        pasted("kubectl get nodes", "NAME STATUS ROLES AGE VERSION", "worker1 NotReady <none> 9d v1.30.0"),
        {
            "node-describe": pasted(
                "kubectl describe nodes", "Ready Unknown NodeStatusUnknown Kubelet stopped posting node status."
            ),
            "logs:kubelet": KUBELET_LOG,
            "node-usage": pasted("df -h", "Filesystem Size Used Avail Use% Mounted on", "/dev/sda1 40G 8G 32G 20% /"),
        },
    ),
    "cluster-dns": (
        KUBERNETES,
        "DNS does not work in pods",
        "My pods cannot resolve any Service name. DNS is broken since yesterday.",
        {
            "coredns-pods": pods(
                "kubectl get pods -n kube-system -l k8s-app=kube-dns", "coredns-7db6d8ff4d-4x9kq 1/1 Running 0 3d"
            ),
            "coredns-direct-lookup": pasted(
                "kubectl run dns-direct --rm -i --image=busybox:1.28 -- nslookup kubernetes.default 10.244.0.3",
                "direct-lookup-status=1",
            ),
            "logs:coredns": quiet_log("kubectl logs -l k8s-app=kube-dns -n kube-system"),
        },
    ),
    "kubeadm-init-timeout": (
        KUBERNETES,
        "kubeadm init times out",
        pasted(
            "sudo kubeadm init", "error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"
        ),
        {
            "logs:kubelet": KUBELET_LOG,
            "control-plane-containers": pasted(
                "sudo crictl ps -a",
                "CONTAINER IMAGE CREATED STATE NAME ATTEMPT POD ID POD",
                "3f1c2d4e5a6b7 2e96e5913fc06 9 seconds ago Exited etcd 4 9a8b7c6d5e4f3 etcd-cp1",
            ),
            "logs:etcd": quiet_log("sudo crictl logs --tail 100 etcd"),
        },
    ),
    "kubeadm-join-timeout": (
        KUBERNETES,
        "kubeadm join hangs",
        "kubeadm join hangs at the preflight checks on a new worker.",
        {
            "kubeadm-verbose": pasted(
                "sudo kubeadm join 10.1.0.5:6443 --v=5",
                "I1225 10:00:00.000000 1 join.go:532] [preflight] Discovering cluster-info",
            ),
            "join-reachability": pasted("curl -k -m 10 https://10.1.0.5:6443/version", '"gitVersion": "v1.30.0",'),
            "proxy-environment": pasted("env | grep -i _proxy"),
        },
    ),
}

BINDINGS = "kubectl get resourcebindings,clusterresourcebindings -A -o custom-columns=NAMESPACE:.metadata.namespace"
SIGNED = "kubectl -n kube-public describe configmap cluster-info | grep jws-kubeconfig"
NODES = "NAME STATUS ROLES AGE VERSION"
UNRESOLVED = pasted(LOOKUP, "nslookup: can't resolve 'kubernetes.default'")
RESOLVED = pasted(LOOKUP, "Name: kubernetes.default", "Address 1: 10.96.0.1 kubernetes.default.svc.cluster.local")

# The tree, where it must end, and the answers that decide that.
PATHS = [
    ("volcano-job", "volcano-gang-does-not-fit", podgroup("Reason: NotEnoughResources", "Phase: Inqueue")),
    ("volcano-job", HAND_OVER, podgroup("Phase: Pending")),
    ("kubeedge-node", "kubeedge-cloudcore-unreachable", edge_server("127.0.0.1")),
    ("kubeedge-node", HAND_OVER, edge_server("192.0.2.8")),
    ("karmada-propagation", "karmada-component-scaled-to-zero", {"karmada-deployments": deployments("0/0 0 0")}),
    (
        "karmada-propagation",
        "karmada-no-policy-matches",
        {"karmada-binding": pasted("kubectl -n shop get rb", "No resources found in shop namespace.")},
    ),
    ("karmada-propagation", HAND_OVER, {"karmada-deployments": deployments("1/1 1 1")}),
    (
        "karmada-member-readiness",
        "karmada-member-unreachable",
        {"karmada-member-reach": reach("curl: (28) Connection timed out after 5001 milliseconds")},
    ),
    ("karmada-member-readiness", HAND_OVER, {"karmada-member-reach": reach('okpod "reach" deleted')}),
    (
        "karmada-unjoin",
        "karmada-unjoin-waits-for-bindings",
        {"karmada-member-bindings": pasted(BINDINGS, "NAMESPACE NAME CLUSTERS", "shop web-deployment member1,member2")},
    ),
    ("karmada-unjoin", HAND_OVER, {"karmada-member-bindings": pasted(BINDINGS, "NAMESPACE NAME CLUSTERS")}),
    (
        "karmada-apiserver-start",
        "karmada-apiserver-not-exposed",
        {
            "karmada-pods": pods(
                "kubectl get pods -n karmada-system", "karmada-apiserver-5cb5b97b96-lrq89 1/1 Running 0 9m"
            ),
            "karmada-apiserver-service": pasted(
                "kubectl get svc -n karmada-system",
                "NAME TYPE CLUSTER-IP EXTERNAL-IP PORT(S) AGE",
                "karmada-apiserver ClusterIP 10.96.41.7 <none> 5443/TCP 9m",
            ),
        },
    ),
    (
        "karmada-apiserver-start",
        "overlay-blocked-between-nodes",
        THREADS["cluster-dns"][3] | {"pod-dns-lookup": UNRESOLVED},
    ),
    ("karmada-apiserver-start", HAND_OVER, {"pod-dns-lookup": RESOLVED}),
    (
        "pending-pod",
        "scheduling-nodes-cordoned",
        {"nodes": pasted("kubectl get nodes", NODES, "worker1 Ready,SchedulingDisabled <none> 9d v1.30.0")},
    ),
    ("pending-pod", HAND_OVER, {"nodes": pasted("kubectl get nodes", NODES, "worker1 Ready <none> 9d v1.30.0")}),
    ("crashing-pod", "container-oom-killed", {"describe": crashed(137)}),
    ("crashing-pod", HAND_OVER, {"describe": crashed(2)}),
    ("node-readiness", "kubelet-stopped", {"node-services": services("inactive (dead)")}),
    ("node-readiness", HAND_OVER, {"node-services": services("active (running)")}),
    ("cluster-dns", "overlay-blocked-between-nodes", {"pod-dns-lookup": UNRESOLVED}),
    ("cluster-dns", HAND_OVER, {"pod-dns-lookup": RESOLVED}),
    ("kubeadm-init-timeout", "containerd-systemd-cgroup-off", {"runtime-cgroup-config": cgroups([])}),
    ("kubeadm-init-timeout", HAND_OVER, {"runtime-cgroup-config": cgroups(["125: SystemdCgroup = true"])}),
    ("kubeadm-join-timeout", "kubeadm-join-token-expired", {"bootstrap-signer-state": pasted(SIGNED)}),
    ("kubeadm-join-timeout", HAND_OVER, {"bootstrap-signer-state": pasted(SIGNED, "jws-kubeconfig-abcdef:")}),
]


def conversation(tree, deciding):
    """The reporter answers one open request a turn. Returns the thread and the bot's verdict at each turn."""
    repo, title, opening, shared = THREADS[tree]
    answers, messages, asked = shared | deciding, [opening], []
    while True:
        thread = Thread(title, tuple(Message("reporter", body) for body in messages), repo)
        verdicts = [turn.plan.verdict for turn in replay_turns(thread, load_knowledge())]
        asked = [request.id for request in verdicts[-1].requests] + asked
        wanted = next((name for name in asked if name in answers), None)
        if verdicts[-1].outcome == "diagnose" or verdicts[-1].reason == "handed-over" or not wanted:
            return thread, verdicts
        messages.append(answers.pop(wanted))


@pytest.mark.parametrize(("tree", "end", "deciding"), PATHS, ids=[f"{tree}:{end}" for tree, end, _ in PATHS])
def test_a_tree_leads_to_its_end_without_repeating_a_request(tree, end, deciding):
    _, verdicts = conversation(tree, deciding)
    last = verdicts[-1]
    if end == HAND_OVER:
        assert last.reason == "handed-over"
    else:
        assert (last.outcome, [finding.id for finding in last.findings[:1]]) == ("diagnose", [end])
    asked = [request.id for verdict in verdicts for request in verdict.requests]
    assert len(asked) == len(set(asked))


def test_every_tree_is_played_to_a_cause_and_to_a_hand_over():
    played = {(tree, end == HAND_OVER) for tree, end, _ in PATHS}
    assert played == {(tree, hands_over) for tree in load_knowledge().trees for hands_over in (True, False)}


def test_a_step_that_stops_or_deletes_something_warns_in_both_languages():
    steps = ((name, step) for name, pattern in load_knowledge().patterns.items() for step in steps_of(pattern))
    risky = ((name, step) for name, step in steps if step.risk in ("outage", "loss"))
    assert [name for name, step in risky if not (step.warning and step.zh_warning)] == []
