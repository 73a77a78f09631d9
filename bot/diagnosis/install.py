"""Commands that run as written on this reporter's install. Whatever comes from the thread is validated first."""

from collections.abc import Mapping

from bot.diagnosis.layout import Layout
from bot.evidence.failing_component import Pod
from bot.evidence.text_evidence import TextEvidence
from bot.reply.echo import shell_value
from knowledge.base import Knowledge
from knowledge.releases import karmada_releases
from knowledge.schema import Component
from knowledge.vocabulary import install_fact

_SOLE_UNITS = {"k3s": "k3s", "rke2": "rke2-server", "microk8s": "snap.microk8s.daemon-kubelite"}
_CRASH_WORDS = (
    r"crash|restart|(?:not|n't|never|fails? to|cannot|unable to) (?:come up|start|stay)"
    r"|重启|起不来|启动失败|无法启动"
)


class Install:
    def __init__(self, typed: TextEvidence, knowledge: Knowledge) -> None:
        self._evidence = evidence = typed.evidence
        self.confirms = typed.confirms
        self._components = knowledge.components
        self._products = knowledge.products
        self._layout = Layout(typed, knowledge)
        self._distro = evidence.facts.get("distro", "")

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
        product = self._evidence.product
        return product.title if name == "product_name" else self._layout.value(name, product)

    def pod_of(self, component: str) -> Pod | None:
        return next((pod for pod in self._evidence.pods if pod.component == component and shell_value(pod.name)), None)

    def logs(self, name: str) -> str:
        component, pod = self._components.get(name), self.pod_of(name)
        if component and (on_node := self._node_logs(component)):
            return on_node
        previous = " --previous" if self.has_crashed(name) else ""
        if component and component.sidecar:
            return f"kubectl logs {self._sidecar_target()} -c {component.sidecar} --tail=100"
        if pod or not component:
            return f"{self._kubectl(component)} logs {self._pod_target(pod, component)}{previous} --tail=100"
        target = self._selection(component) or self.workload(name)
        return f"{self._kubectl(component)} logs {target} -n {self._namespace(component)}{previous} --tail=100"

    def describe(self, name: str) -> str:
        component, pod = self._components.get(name), self.pod_of(name)
        if component and (unit := self._unit(component)):
            return f"systemctl status {unit} --no-pager"
        if component and component.sidecar:
            return f"kubectl describe pod {self._sidecar_target()}"
        if pod or not component:
            return f"{self._kubectl(component)} describe pod {self._pod_target(pod, component)}"
        if component.runs == "control-plane":
            return "sudo crictl ps -a"
        # `describe` takes the start of a name, which spares us each installer's labels.
        target = self._selection(component) or self.workload(name).partition("/")[2]
        return f"{self._kubectl(component)} describe pod {target} -n {self._namespace(component)}"

    def workload(self, name: str) -> str:
        component = self._components.get(name)
        product = self._products.get(component.runs) if component else None
        if component and (declared := self._layout.choose(component.workload, product or self._evidence.product)):
            return declared
        if component and product and not component.namespace and name.startswith(f"{product.id}-"):
            return f"deployment/{self._layout.value('product_prefix', product)}{name.removeprefix(product.id)}"
        return f"deployment/{name or '<name>'}"

    def has_crashed(self, name: str) -> bool:
        if (pod := self.pod_of(name)) and (pod.failing or pod.crashed):
            return pod.crashed
        return name == self._evidence.facts.get("component", "") and bool(self._evidence.seen.lines.last(_CRASH_WORDS))

    def never_started(self, name: str) -> bool:
        if (pod := self.pod_of(name)) and pod.failing:
            return pod.never_started
        component = self._components.get(name)
        is_subject = name == self._evidence.facts.get("component", "") and not (
            component and (component.runs == "service" or isinstance(component.unit, str))
        )
        return is_subject and bool(self._evidence.seen.lines.last(r"Container ?Creating|ImagePullBackOff|ErrImagePull"))

    def _unit(self, component: Component) -> str | None:
        if self._distro in _SOLE_UNITS and (component.runs == "control-plane" or component.id == "kubelet"):
            return _SOLE_UNITS[self._distro]
        product = self._products.get(component.runs)
        if declared := self._layout.choose(component.unit, product or self._evidence.product):
            return declared
        if product:
            method = self._evidence.facts.get(install_fact(product))
            as_units = any(each.systemd for each in product.installs if each.id == method)
            return component.id if as_units and not component.namespace else None
        standalone = self._distro == "hard-way" or (
            component.id == "etcd" and not (self._distro or self.pod_of("etcd"))
        )
        return (
            component.id if component.runs == "service" or (component.runs == "control-plane" and standalone) else None
        )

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
        if component and component.runs in self._products and (not pod or self._evidence.namespaces.product):
            namespace = None
        if component:
            namespace = namespace or self._namespace(component)
        elif pod and not (pod.namespace and (pod.failing or pod.healthy)):  # a command may have had it wrong
            namespace = shell_value(self._evidence.namespaces.stated) or namespace
        if pod and not namespace:
            return pod.name  # listed without -n, so it is in the context's namespace
        return f"{pod.name if pod else '<pod>'} -n {namespace or '<namespace>'}"

    def _sidecar_target(self) -> str:
        """A sidecar is in the reporter's own pods, which belong to no component."""
        return self._pod_target(self.pod_of(""), None)

    def _selection(self, component: Component) -> str | None:
        by_label = component.selector and component.runs not in self._products
        return f"-l {component.selector}" if by_label else None

    def _namespace(self, component: Component) -> str:
        if component.namespace or not (product := self._products.get(component.runs)):
            return component.namespace or "kube-system"
        return self._layout.value("product_namespace", product) or "<namespace>"

    def _kubectl(self, component: Component | None) -> str:
        if not component:
            return "kubectl"
        product = self._products.get(component.runs, self._evidence.product)
        return component.kubectl or self._layout.choose(product.kubectl, product) or "kubectl"
