"""The names that a pack may use: what the bot derives from a thread and offers to conditions and templates."""

from collections.abc import Collection

from knowledge.schema import Product

# What a thread is about when it is about none of the packs' products.
KUBERNETES = Product(id="kubernetes", title="Kubernetes", names="kubernetes", ask=("kubernetes-version",))
PLAIN_RUNS = ("control-plane", "service", "pod")
VERSION_PLACEHOLDER = "{{version}}"

_VERSIONED = ("kubernetes", "kubeadm", "kind", "etcd", "helm", "containerd")
_FACTS = (
    "project", "product", "product_version", "distro", "os", "arch", "runtime", "cni", "component", "pod", "namespace",
    "member", "kubectl_skew", "screenshots", "files", "tried", "output",
)  # fmt: skip

# None: the fields are open-ended (columns, flags, paths).
SIGNALS: dict[str, tuple[str, ...] | None] = {
    "call": ("caller", "target", "error", "url", "host", "port", "endpoint", "path", "address", "resolver"),
    "pod": ("pod", "namespace", "component", "status", "ready", "restarts", "age", "healthy"),
    "container": ("pod", "namespace", "container", "image", "state", "reason", "exit_code", "restarts", "memory_limit"),
    "unit": ("unit", "state", "status", "healthy"),
    "row": None,
    "command": None,
    "object": None,
    "selector-miss": ("policy", "resource", "field", "wanted", "actual"),
    "unknown-cluster": ("policy", "wanted", "actual"),
    "crds-lacking": ("file", "kind", "kinds"),
    "cidr-overlap": ("first", "first_use", "second", "second_use"),
}

# Template values that are worked out for the reporter's install.
_INSTALL_VALUES = (
    "product_name", "product_namespace", "product_prefix", "version_command",
    "crds_url", "newest_karmada", "kind_first_release",
)  # fmt: skip
# `{{logs:karmada-scheduler}}`. Without a component, `logs` and `describe` mean whatever is failing.
COMPONENT_VALUES = ("logs", "describe", "workload")
COMPONENT_REQUESTS = ("logs", "describe")


def install_fact(product: Product) -> str:
    """Conditions on the bare `install` rely on its being known only in a thread about Karmada."""
    return "install" if product.id == "karmada" else f"{product.id}_install"


def versioned(products: Collection[Product]) -> list[str]:
    return [*(product.id for product in products), *_VERSIONED]


def facts(products: Collection[Product]) -> list[str]:
    installs = (install_fact(product) for product in products if product.installs)
    return [*_FACTS, *installs, *(f"{name}_version" for name in versioned(products))]


def values(products: Collection[Product]) -> list[str]:
    return [*facts(products), *_INSTALL_VALUES, *(name for product in products for name in product.values)]
