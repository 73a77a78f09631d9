"""Lets jobs stand aside during a burst of deliveries: a job can wait, and an acknowledgement cannot."""

import math
import time

CALM_AFTER_SECONDS = 0.5
MAX_WAIT_SECONDS = 2  # so that jobs still advance under a load that never lets up


class Backpressure:
    def __init__(self) -> None:
        self._noticed_at = -math.inf

    def notice(self) -> None:
        self._noticed_at = time.monotonic()

    @property
    def is_on(self) -> bool:
        return time.monotonic() - self._noticed_at < CALM_AFTER_SECONDS

    def stand_aside(self) -> None:
        deadline = time.monotonic() + MAX_WAIT_SECONDS
        while self.is_on and time.monotonic() < deadline:
            time.sleep(0.05)
