import pytest

from bot.jobs import runner


class Clock:
    now = 100.0

    def __init__(self, each_tick=lambda: None):
        self._each_tick = each_tick

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self._each_tick()


@pytest.mark.parametrize(
    ("burst", "waited"),
    [("none", 0), ("passing", runner.CALM_AFTER_SECONDS), ("endless", runner.MAX_WAIT_SECONDS)],
)
def test_a_job_waits_out_a_burst_but_not_for_ever(monkeypatch, burst, waited):
    deliveries = runner.Backpressure()
    clock = Clock(deliveries.notice) if burst == "endless" else Clock()
    monkeypatch.setattr(runner, "time", clock)
    if burst != "none":
        deliveries.notice()
    deliveries.wait()
    assert clock.now - Clock.now == pytest.approx(waited, abs=0.06)
