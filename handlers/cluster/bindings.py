"""Judges a ResourceBinding or a ClusterResourceBinding, as Karmada's controllers treat it."""

from datetime import datetime

from bot.snapshot.describe import Object, condition, dig, moment
from handlers.cluster.pod_health import STARTING

SYNC_FAILED = "SyncWorkFailed"


def trouble(binding: Object, now: datetime) -> str:
    """Empty for a binding that is as it should be."""
    is_settled = now - moment(dig(binding, "metadata.creationTimestamp")) > STARTING
    # A dependency's binding has no placement: it follows the bindings that require it, and stays when they go.
    has_placement = dig(binding, "spec.placement") is not None
    scheduled = condition(binding, "Scheduled").get("status")
    is_unscheduled = scheduled != "True" if scheduled else has_placement and is_settled
    is_only_required = dig(binding, "spec.requiredBy") and not has_placement
    if is_unscheduled and not is_only_required and not dig(binding, "spec.suspension.scheduling"):
        return "Not scheduled"
    applied = condition(binding, "FullyApplied").get("status")
    done = {each.get("clusterName") for each in dig(binding, "status.aggregatedStatus", []) if each.get("applied")}
    is_owed = (applied == "False" or (not applied and is_settled)) and _dispatched_to(binding) - done
    return "Not applied" if is_owed else ""


def is_suspended(binding: Object) -> bool:
    return bool(dig(binding, "spec.suspension.dispatching") or dig(binding, "spec.suspension.dispatchingOnClusters"))


def standing_warnings(events: list[Object]) -> list[Object]:
    """The last word on each step, if it is a failure. The Scheduled condition already holds the scheduler's."""
    latest: dict[str, Object] = {}
    for event in sorted(events, key=lambda each: moment(each.get("lastTimestamp") or each.get("eventTime"))):
        latest[dig(event, "reason", "").removesuffix("Failed").removesuffix("Succeed")] = event
    latest.pop("ScheduleBinding", None)
    return [event for event in latest.values() if event.get("type") == "Warning"]


def _dispatched_to(binding: Object) -> set[str]:
    if dig(binding, "spec.suspension.dispatching"):
        return set()
    holders = [dig(binding, "spec", {}), *dig(binding, "spec.requiredBy", [])]
    targets = {cluster["name"] for holder in holders for cluster in dig(holder, "clusters", [])}
    return targets - set(dig(binding, "spec.suspension.dispatchingOnClusters.clusterNames", []))
