"""Commands that run as written on this reporter's install. Whatever comes from the thread is validated first."""

import re
from collections.abc import Mapping
from functools import cached_property

from bot.evidence.failing_component import Pod
from bot.evidence.text_evidence import TextEvidence
from bot.reply.echo import shell_value
from bot.verdict import KARMADA_KUBECONFIG
from knowledge.releases import karmada_releases
from knowledge.schema import Component

_LOCAL_KUBECONFIG = "~/.kube/karmada.config"
_INIT_KUBECONFIG = "karmada-apiserver.config"
_KARMADA_POD = re.compile(
    r"(.+?)-(?:aggregated-apiserver|apiserver|(?:kube-)?controller-manager|scheduler|webhook|etcd)-"
)
_SOLE_UNITS = {"k3s": "k3s", "rke2": "rke2-server", "microk8s": "snap.microk8s.daemon-kubelite"}
_CRASH_WORDS = (
    r"crash|restart|(?:not|n't|never|fails? to|cannot|unable to) (?:come up|start|stay)"
    r"|重启|起不来|启动失败|无法启动"
)
_UNPREFIXED = ("karmada-agent", "karmada-operator")


class Install:
    def __init__(self, typed: TextEvidence, components: Mapping[str, Component]) -> None:
        self._evidence = evidence = typed.evidence
        self.confirms = typed.confirms
        self._components = components
        self._method = evidence.facts.get("install", "")
        self._distro = evidence.facts.get("distro", "")
        self._commands = [signal.fields for signal in reversed(evidence.signals("command"))]

    def value(self, name: str, values: Mapping[str, str]) -> str | None:
        """An install value or a component value of the pack vocabulary; None if it is neither, or unknown."""
        name, _, component = name.partition(":")
        if name in ("logs", "describe", "workload"):
            build = {"logs": self.logs, "describe": self.describe, "workload": self.workload}[name]
            return build(component or values.get("component", ""))
        if name == "crds_url":
            return karmada_releases().asset_url(self._evidence.facts.get("karmada_version", ""), "crds.tar.gz")
        if name == "kind_first_release":
            return karmada_releases().first_release(values.get("kind", ""))
        if name == "newest_karmada":
            return karmada_releases().newest
        return self._fixed.get(name)

    def pod_of(self, component: str) -> Pod | None:
        return next((pod for pod in self._evidence.pods if pod.component == component and shell_value(pod.name)), None)

    def logs(self, name: str) -> str:
        component, pod = self._components.get(name), self.pod_of(name)
        if component and (on_node := self._node_logs(component)):
            return on_node
        previous = " --previous" if self.has_crashed(name) else ""
        if pod or not component:
            return f"{self._kubectl(component)} logs {self._pod_target(pod, component)}{previous} --tail=100"
        target = self.workload(name) if component.runs == "karmada" else f"-l {component.selector}"
        return f"{self._kubectl(component)} logs {target} -n {self._namespace(component)}{previous} --tail=100"

    def describe(self, name: str) -> str:
        component, pod = self._components.get(name), self.pod_of(name)
        if component and (unit := self._unit(component)):
            return f"systemctl status {unit} --no-pager"
        if pod or not component:
            return f"{self._kubectl(component)} describe pod {self._pod_target(pod, component)}"
        if component.runs == "control-plane":
            return "sudo crictl ps -a"
        # `describe` takes the start of a name, which spares us each installer's labels.
        target = self.workload(name).partition("/")[2] if component.runs == "karmada" else f"-l {component.selector}"
        return f"{self._kubectl(component)} describe pod {target} -n {self._namespace(component)}"

    def workload(self, name: str) -> str:
        kind = "statefulset" if name == "karmada-etcd" else "deployment"
        if name == "karmada-scheduler-estimator":
            return f"{kind}/{name}-{shell_value(self._evidence.facts.get('member', '')) or '<member>'}"
        if name == "karmada-etcd" and self._method != "operator":
            return f"{kind}/etcd"
        if name == "karmada-kube-controller-manager" and self._method == "init":
            return f"{kind}/kube-controller-manager"
        if name in _UNPREFIXED or not name.startswith("karmada-"):
            return f"{kind}/{name or '<name>'}"
        return f"{kind}/{self._prefix}{name.removeprefix('karmada')}"

    def has_crashed(self, name: str) -> bool:
        if (pod := self.pod_of(name)) and (pod.failing or pod.crashed):
            return pod.crashed
        return name == self._evidence.facts.get("component", "") and bool(self._evidence.seen.lines.last(_CRASH_WORDS))

    def never_started(self, name: str) -> bool:
        if (pod := self.pod_of(name)) and pod.failing:
            return pod.never_started
        component = self._components.get(name)
        is_subject = name == self._evidence.facts.get("component", "") and not (
            component and component.runs == "service"
        )
        return is_subject and bool(self._evidence.seen.lines.last(r"Container ?Creating|ImagePullBackOff|ErrImagePull"))

    def _unit(self, component: Component) -> str | None:
        if self._distro in _SOLE_UNITS and (component.runs == "control-plane" or component.id == "kubelet"):
            return _SOLE_UNITS[self._distro]
        standalone_etcd = component.id == "etcd" and not self._distro and not self.pod_of("etcd")
        under_systemd = {
            "service": True,
            "control-plane": self._distro == "hard-way" or standalone_etcd,
            "karmada": self._method == "binary" and component.id not in _UNPREFIXED,
        }
        if under_systemd.get(component.runs):
            return re.sub(r"^karmada-(?=etcd|kube-)", "", component.id)
        return None

    def _node_logs(self, component: Component) -> str | None:
        if component.runs in ("service", "control-plane") and self._distro == "minikube":
            return "minikube logs --file=logs.txt"
        if component.runs in ("service", "control-plane") and self._distro == "kind":
            return "kind export logs"
        if unit := self._unit(component):
            return f"sudo journalctl -u {unit} --no-pager -n 100"
        if component.id in ("kube-apiserver", "etcd"):  # kubectl cannot fetch the log of what it depends on
            return f'sudo crictl logs --tail 100 "$(sudo crictl ps -a -q --name {component.id} | head -1)"'
        return None

    def _pod_target(self, pod: Pod | None, component: Component | None) -> str:
        namespace = shell_value(pod.namespace if pod else self._evidence.facts.get("namespace", ""))
        if component and component.runs == "karmada" and (not pod or self._evidence.namespaces.karmada):
            namespace = None
        if component:
            namespace = namespace or self._namespace(component)
        elif pod and not (pod.failing or pod.healthy):  # known only from a command, which may have been wrong
            namespace = shell_value(self._evidence.namespaces.stated) or namespace
        if pod and not namespace:
            return pod.name  # listed without -n, so it is in the context's namespace
        return f"{pod.name if pod else '<pod>'} -n {namespace or '<namespace>'}"

    def _namespace(self, component: Component) -> str:
        if component.runs != "karmada":
            return component.namespace
        return "karmada-system" if component.id in _UNPREFIXED else self._karmada_namespace

    def _kubectl(self, component: Component | None) -> str:
        if component and component.id == "karmada-agent":
            return "kubectl --kubeconfig <member-kubeconfig>"
        return self._fixed["kubectl_host"] if component else "kubectl"

    @cached_property
    def _fixed(self) -> dict[str, str]:
        local = self._method in ("local-up", "remote-up")
        plugin = any("plugin" in command for command in self._commands)
        return {
            "kubectl_host": f"kubectl --kubeconfig {_LOCAL_KUBECONFIG} --context karmada-host"
            if self._method == "local-up"
            else "kubectl",
            "kubectl_karmada": f"kubectl --kubeconfig {self._kubeconfig}" + " --context karmada-apiserver" * local,
            "karmadactl": "kubectl karmada" if plugin else "karmadactl",
            "karmada_kubeconfig": self._kubeconfig,
            "karmada_namespace": self._karmada_namespace,
            "helm_release": self._release or ("karmada" if self._method else "<release>"),
        }

    @cached_property
    def _kubeconfig(self) -> str:
        for command in self._commands:
            path = command.get("--kubeconfig", "")
            if "karmada" in path.rpartition("/")[2] and "host" not in path and shell_value(path.removeprefix("~")):
                return path
        if self._method == "init":
            folder = shell_value(self._init_flag("--karmada-data")) or "/etc/karmada"
            return f"{folder.rstrip('/')}/{_INIT_KUBECONFIG}"
        return _LOCAL_KUBECONFIG if self._method in ("local-up", "remote-up") else KARMADA_KUBECONFIG

    @cached_property
    def _karmada_namespace(self) -> str:
        pods = (pod for pod in self._evidence.pods if pod.component.startswith("karmada-"))
        instance = self._instance
        candidates = [
            self._evidence.namespaces.karmada,
            *(pod.namespace for pod in pods if pod.component not in _UNPREFIXED),
            self._init_flag("--namespace"),
            instance["namespace"] if instance else "",
            *(each.get("--namespace", "") for each in self._helm_installs if self._method == "helm"),
        ]
        return next(filter(None, map(shell_value, candidates)), "karmada-system")

    @cached_property
    def _prefix(self) -> str:
        pods = (pod.name for pod in self._evidence.pods if re.match("karmada-(?!kube-)", pod.component))
        if named := next(filter(None, map(_KARMADA_POD.match, pods)), None):
            return shell_value(named[1]) or "karmada"
        if self._method == "operator":
            name = shell_value(self._instance["name"]) if self._instance else None
            return "karmada" if not name else name if "karmada" in name else f"{name}-karmada"
        return (self._method == "helm" and self._release) or "karmada"

    @cached_property
    def _instance(self) -> Mapping[str, str] | None:
        """The operator's Karmada object."""
        pasted = (
            signal.fields for signal in self._evidence.signals("object") if signal.fields.get("kind") == "Karmada"
        )
        logged = self._evidence.seen.lines.last(r'\bkarmada="(?P<namespace>[a-z0-9-]+)/(?P<name>[a-z0-9-]+)"')
        return logged.groupdict() if logged and self.confirms(logged[0]) else next(pasted, None)

    @property
    def _helm_installs(self) -> list[Mapping[str, str]]:
        return [each for each in self._commands if each["program"] == "helm" and each["verb"] in ("install", "upgrade")]

    @property
    def _release(self) -> str | None:
        arguments = (each["arguments"].split() for each in self._helm_installs)
        return next((shell_value(words[0]) for words in arguments if len(words) > 1 and "/" not in words[0]), None)

    def _init_flag(self, flag: str) -> str:
        inits = (each for each in self._commands if (each["program"], each.get("verb")) == ("karmadactl", "init"))
        return next((each[flag] for each in inits if flag in each), "")
