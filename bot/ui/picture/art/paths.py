"""Outlines are written as SVG paths, with the absolute commands M, L, Q, C and Z."""

import cmath
import math
import re

Stroke = list[complex]
"""Each point is x + yj, so that moving, turning and scaling are arithmetic."""

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}
_CURVE_STEPS = 14


def trace(path: str) -> list[Stroke]:
    strokes: list[Stroke] = []
    for command, written in _COMMAND.findall(path):
        if command == "Z":
            strokes[-1].append(strokes[-1][0])
            continue
        numbers = [float(number) for number in written.split()]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command == "M":
            strokes.append([points.pop(0)])
        taken = _POINTS_TAKEN[command]
        for at in range(0, len(points), taken):
            controls = points[at : at + taken]
            strokes[-1] += controls if taken == 1 else _curve([strokes[-1][-1], *controls])
    return strokes


def _curve(controls: Stroke) -> Stroke:
    degree = len(controls) - 1
    return [
        sum(math.comb(degree, k) * t**k * (1 - t) ** (degree - k) * point for k, point in enumerate(controls))
        for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1))
    ]


def polar(radius: float, degrees: float) -> complex:
    """Return the point at that distance and angle, which is measured clockwise from the top."""
    return cmath.rect(radius, math.radians(degrees - 90))


def ellipse(x: float, y: float, across: float, down: float) -> Stroke:
    steps = min(96, 20 + 2 * int(max(across, down)))
    turns = (polar(1, 360 * step / steps) for step in range(steps + 1))
    return [complex(x + across * turn.real, y + down * turn.imag) for turn in turns]


def polygon(corners: int, *radii: float) -> str:
    """Return a regular polygon with a corner at the top. Two radii alternate to make a star."""
    points = [polar(radii[at % len(radii)], 360 * at / corners) for at in range(corners)]
    return "M" + " ".join(f"{point.real:.2f} {point.imag:.2f}" for point in points) + "Z"


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    return (
        f"M{left + radius} {top} L{right - radius} {top} Q{right} {top} {right} {top + radius}"
        f"L{right} {bottom - radius} Q{right} {bottom} {right - radius} {bottom}"
        f"L{left + radius} {bottom} Q{left} {bottom} {left} {bottom - radius}"
        f"L{left} {top + radius} Q{left} {top} {left + radius} {top} Z"
    )


def tapered(spine: Stroke, width: float) -> Stroke:
    """Return the outline of a brush stroke, which swells early and ends in a point."""
    if len(spine) == 2:
        spine = [spine[0] + (spine[1] - spine[0]) * step / 10 for step in range(11)]
    left, right, last = [], [], len(spine) - 1
    for at, point in enumerate(spine):
        heading = spine[min(at + 1, last)] - spine[max(at - 1, 0)]
        swell = abs(math.sin(math.pi * (at / last) ** 0.7)) ** 0.7
        side = 1j * heading / (abs(heading) or 1) * swell * width / 2
        left.append(point + side)
        right.append(point - side)
    return left + right[::-1]
