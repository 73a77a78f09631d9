import pytest

from tests.threads import evidence_of

PRINTED = [
    "cp: cannot create regular file '/hostbin/tool': Permission denied",
    "walpb: crc mismatch",
    "mkdir /var/lib/kubelet/pods: no space left on device",
    "failed to recover v3 backend from snapshot",
    'no matches for kind "CronJob" in version "batch/v1"',
    "0/2 nodes are available: 2 Insufficient cpu.",
    "[error] 28#28: upstream timed out",
    "Error from server (Forbidden): nodes is forbidden",
    "MultiClusterService types are immutable",
    "upstream sent too big header while reading response header from upstream",
]
WRITTEN = [
    "the pod is not OOMKilled",
    "Note: the pod restarts twice a day",
    "Failed to install Karmada on a laptop",
    "no idea why it keeps failing",
    "maybe it is no space left on device?",
    "I do not see any certificate signed by unknown authority in the log",
    "Is it true that MultiClusterService types are immutable?",
    "The log ends like so:",
    "- run `karmadactl init` and wait",
    "Behind the ingress, the browser reports too many redirects.",
]


@pytest.mark.parametrize("text", PRINTED + WRITTEN)
def test_output_is_told_from_prose_without_a_fence(text):
    assert [line.prose for line in evidence_of(text).lines] == [text in WRITTEN]
