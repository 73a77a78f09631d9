"""Which pods are in trouble, and which of their events and logs still bear on it."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from bot.snapshot.describe import Object, condition, dig, moment

STARTING = timedelta(minutes=2)
RECENT_CRASH = timedelta(minutes=10)
_ON_ITS_WAY = ("ContainerCreating", "PodInitializing")
_SETUP_REASONS = ("FailedMount", "FailedAttachVolume", "FailedCreatePodSandBox", "NetworkNotReady")
_PULL_FAILURE = re.compile(r"(?i)pull(?:ing)? image|ErrImage|ImagePull")

Health = Literal["healthy", "starting", "failing"]


def health(pod: Object, now: datetime) -> Health:
    if due := dig(pod, "metadata.deletionTimestamp"):
        return "failing" if now - moment(due) > STARTING else "healthy"
    if (phase := dig(pod, "status.phase")) in ("Succeeded", "Failed"):
        return "healthy" if phase == "Succeeded" else "failing"
    if condition(pod, "PodScheduled").get("reason") == "Unschedulable":
        return "failing"
    if any(_has_failed(status, now) for status in statuses(pod)):
        return "failing"
    if condition(pod, "Ready").get("status") == "True":
        return "healthy"
    return "failing" if now - moment(dig(pod, "metadata.creationTimestamp")) > STARTING else "starting"


def statuses(pod: Object) -> list[Object]:
    return [*dig(pod, "status.initContainerStatuses", []), *dig(pod, "status.containerStatuses", [])]


def troubled_containers(pod: Object, now: datetime) -> list[Object]:
    """Those that have run, and so have a log. A healthy sidecar's log would only add noise."""
    return [
        status
        for status in statuses(pod)
        if _has_run(status)
        and (_has_failed(status, now) or not (status.get("ready") or dig(status, "state.terminated.exitCode") == 0))
    ]


def current_events(pod: Object, events: Sequence[Object]) -> list[Object]:
    """Without those of an earlier pod of the same name, or of a stage that this pod has since got past."""
    # The kubelet records a static pod's events under the hash of its manifest.
    own = (None, dig(pod, "metadata.uid"), dig(pod, "metadata.annotations", {}).get("kubernetes.io/config.mirror"))
    waiting = [dig(status, "state.waiting.reason", "") for status in statuses(pod)]
    needs_setup = not any(map(_has_run, statuses(pod))) and all(reason in _ON_ITS_WAY for reason in waiting)

    def is_past(event: Object) -> bool:
        if event.get("reason") == "FailedScheduling":
            return bool(dig(pod, "spec.nodeName"))
        if event.get("reason") in _SETUP_REASONS:
            return not needs_setup and condition(pod, "PodReadyToStartContainers").get("status") != "False"
        return bool(_PULL_FAILURE.search(dig(event, "message", ""))) and not any(
            reason in _ON_ITS_WAY[:1] or "Image" in reason for reason in waiting
        )

    return [event for event in events if dig(event, "involvedObject.uid") in own and not is_past(event)]


def _has_run(status: Object) -> bool:
    return any(dig(status, path) is not None for path in ("state.running", "state.terminated", "lastState.terminated"))


def _has_failed(status: Object, now: datetime) -> bool:
    if reason := dig(status, "state.waiting.reason"):
        return reason not in _ON_ITS_WAY
    if ended := dig(status, "state.terminated"):
        return bool(ended.get("exitCode"))
    # A crash loop looks healthy between two crashes.
    last = dig(status, "lastState.terminated", {})
    return bool(last.get("exitCode")) and now - moment(last.get("finishedAt")) < RECENT_CRASH
