"""Lengths of time, for people."""

_UNITS = ((86400, "d"), (3600, "h"), (60, "min"))


def duration(seconds: float) -> str:
    size, unit = next((pair for pair in _UNITS if abs(seconds) >= pair[0]), (1, "s"))
    return f"{abs(seconds) // size:.0f} {unit}"
