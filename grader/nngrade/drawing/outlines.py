"""The shapes of a flowchart."""

from collections.abc import Mapping
from typing import NamedTuple

Point = tuple[float, float]

GAP = 12
DIAMOND: list[Point] = [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
SLANTED: list[Point] = [(0.15, 0), (1, 0), (0.85, 1), (0, 1)]
SIX_SIDED: list[Point] = [(0.15, 0), (0.85, 0), (1, 0.5), (0.85, 1), (0.15, 1), (0, 0.5)]
POLYGONS: dict[str, list[Point]] = {
    **dict.fromkeys(["rhombus", "decision"], DIAMOND),
    **dict.fromkeys(["parallelogram", "data"], SLANTED),
    **dict.fromkeys(["hexagon", "preparation"], SIX_SIDED),
    "trapezoid": [(0.15, 0), (0.85, 0), (1, 1), (0, 1)],
    "manualInput": [(0, 0.3), (1, 0), (1, 1), (0, 1)],
    "triangle": [(0, 0), (1, 0.5), (0, 1)],
}
ROUND = ("ellipse", "start_1", "start_2", "on-page_reference")


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def at(self, across: float, down: float) -> Point:
        return self.x + across * self.width, self.y + down * self.height

    @property
    def middle(self) -> Point:
        return self.at(0.5, 0.5)

    def side_facing(self, point: Point) -> Point:
        """The middle of that side."""
        across, down = point[0] - self.middle[0], point[1] - self.middle[1]
        if abs(across) - self.width / 2 > abs(down) - self.height / 2:
            return self.at(across > 0, 0.5)
        return self.at(0.5, down > 0)

    def just_outside(self, point: Point) -> Point:
        (x, y), (side_x, side_y), (middle_x, middle_y) = point, self.side_facing(point), self.middle
        return x + GAP * _sign(side_x - middle_x), y + GAP * _sign(side_y - middle_y)

    def is_cut_by(self, one: Point, other: Point) -> bool:
        """By a line that runs straight across or down."""
        (left, right), (top, bottom) = sorted([one[0], other[0]]), sorted([one[1], other[1]])
        return left < self.x + self.width and right > self.x and top < self.y + self.height and bottom > self.y


class Outline(NamedTuple):
    corners: list[Point]
    """Empty for a rectangle, whose corners may be rounded by the radius."""
    radius: Point = (0, 0)


def outline_of(style: Mapping[str, str], box: Rectangle) -> Outline | None:
    """A shape that we do not know is a rectangle. Plain text has none."""
    names = [*style, style.get("shape", "").rpartition(".")[2]]
    if "text" in names or "group" in names:
        return None
    if polygon := next((POLYGONS[name] for name in names if name in POLYGONS), None):
        return Outline([box.at(*corner) for corner in polygon])
    if any(name in ROUND for name in names):
        return Outline([], (box.width / 2, box.height / 2))
    radius = box.height / 2 if "terminator" in names else 8 * (style.get("rounded") == "1")
    return Outline([], (radius, radius))


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)
