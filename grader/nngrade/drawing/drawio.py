"""Draws a draw.io file as SVG: its boxes, arrows and labels. Nothing of the student's is copied in but as text."""

import base64
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import unescape
from itertools import pairwise
from math import dist
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, fromstring

from nngrade.basics.text import printable
from nngrade.drawing.converting import CannotDraw
from nngrade.drawing.outlines import Point, Rectangle, outline_of
from nngrade.reports.pages import templates

MOST_BYTES = 10_000_000
MOST_CELLS = 5000
MOST_DEPTH = 20
MARGIN = 60


@dataclass(frozen=True)
class Cell:
    attributes: Mapping[str, str]
    geometry: Element
    style: Mapping[str, str]

    @property
    def label(self) -> str:
        text = self.attributes.get("label") or self.attributes.get("value", "")
        if self.style.get("html") == "1":
            text = unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<(br|div|p|li)\b[^<>]*>", "\n", text)))
        return printable(text).strip()


def is_drawio(data: bytes) -> bool:
    return bool(re.match(rb"[^<]{0,9}(<\?.*?\?>\s*)?(<!--.*?-->\s*)?<(mxfile|mxGraphModel)", data[:1000], re.DOTALL))


def drawio_pages(data: bytes) -> list[bytes]:
    try:
        root = fromstring(data[:MOST_BYTES])
        models = [_unpacked(diagram) for diagram in root.iter("diagram")] or [root]
        return [Diagram(model).as_svg() for model in models if model.find(".//*[@vertex]") is not None]
    except (ParseError, ValueError, LookupError, zlib.error):
        raise CannotDraw("it is damaged, or too large") from None


def _unpacked(diagram: Element) -> Element:
    if len(diagram) or not (packed := (diagram.text or "").strip()):
        return diagram
    return fromstring(unquote(zlib.decompressobj(-15).decompress(base64.b64decode(packed), MOST_BYTES)))


class Diagram:
    def __init__(self, model: Element) -> None:
        self._cells = {cell.attributes.get("id", ""): cell for cell in _cells_in(model)}
        if len(self._cells) > MOST_CELLS:
            raise CannotDraw(f"it has more than {MOST_CELLS:,} parts")

    def as_svg(self) -> bytes:
        routes = {id: self._route(cell) for id, cell in self._cells.items() if cell.attributes.get("edge")}
        boxes, labels = [], [(_along(route, self._cells[id]), self._cells[id].label) for id, route in routes.items()]
        for cell in (cell for cell in self._cells.values() if cell.attributes.get("vertex")):
            if (parent := cell.attributes.get("parent")) in routes:
                labels.append((_along(routes[parent], cell), cell.label))
            else:
                boxes.append((box := self._box(cell), outline_of(cell.style, box), cell))
        corners = [point for box, *_ in boxes for point in (box.at(0, 0), box.at(1, 1))]
        xs, ys = zip(*corners, *(point for route in routes.values() for point in route), strict=True)
        left, top = min(xs) - MARGIN, min(ys) - MARGIN
        view = Rectangle(left, top, max(xs) + MARGIN - left, max(ys) + MARGIN - top)
        arrows = [(route, self._cells[id].style) for id, route in routes.items()]
        template = templates().get_template("staff/drawio.svg")
        return template.render(view=view, boxes=boxes, arrows=arrows, labels=labels).encode(errors="replace")

    def _origin(self, cell: Cell) -> Point:
        """A cell in a group is placed from the group's corner."""
        x = y = 0.0
        for _ in range(MOST_DEPTH):
            if not (parent := self._cells.get(cell.attributes.get("parent", ""))):
                break
            cell, (x, y) = parent, _point(parent.geometry, (x, y))
        return x, y

    def _box(self, cell: Cell) -> Rectangle:
        size = (float(cell.geometry.get(side, 0)) for side in ("width", "height"))
        return Rectangle(*_point(cell.geometry, self._origin(cell)), *size)

    def _end(self, edge: Cell, end: str) -> Rectangle:
        """An arrow that is not joined to a box ends at a point."""
        if joined := self._cells.get(edge.attributes.get(end, "")):
            return self._box(joined)
        return Rectangle(*_point(edge.geometry.find(f"*[@as='{end}Point']"), self._origin(edge)), 0, 0)

    def _route(self, edge: Cell) -> list[Point]:
        source, target = self._end(edge, "source"), self._end(edge, "target")
        bends = [_point(bend, self._origin(edge)) for bend in edge.geometry.iterfind("Array/mxPoint")]
        start = _fixed(source, edge.style, "exit") or source.side_facing((bends or [target.middle])[0])
        end = _fixed(target, edge.style, "entry") or target.side_facing((bends or [start])[-1])
        if edge.style.get("edgeStyle", "none") == "none":
            return [start, *bends, end]
        route = [start, source.just_outside(start)]
        for point in [*bends, target.just_outside(end)]:
            (x, y), (last_x, last_y) = point, route[-1]
            corners = [(x, last_y), (last_x, y)]
            # Of the two ways round, the one that cuts through neither box.
            cuts = [sum(b.is_cut_by(route[-1], c) + b.is_cut_by(c, point) for b in (source, target)) for c in corners]
            goes_sideways = route[-2][1] == last_y
            route += [corners[min((0, 1), key=lambda way: (cuts[way], way == goes_sideways))], point]
        return [*route, end]


def _cells_in(model: Element) -> Iterator[Cell]:
    """A cell with data of its own is wrapped in an element that holds its id and label."""
    for outer in model.iterfind(".//root/*"):
        cell = next(outer.iter("mxCell"), outer)
        if (geometry := cell.find("mxGeometry")) is not None:
            style = dict(part.partition("=")[::2] for part in cell.get("style", "").split(";"))
            yield Cell(outer.attrib | cell.attrib, geometry, style)


def _point(element: Element | None, origin: Point) -> Point:
    given = {} if element is None else element.attrib
    return origin[0] + float(given.get("x", 0)), origin[1] + float(given.get("y", 0))


def _fixed(box: Rectangle, style: Mapping[str, str], end: str) -> Point | None:
    x, y = style.get(f"{end}X"), style.get(f"{end}Y")
    return box.at(float(x), float(y)) if x and y else None


def _along(route: list[Point], label: Cell) -> Point:
    """A label's x runs from -1 at the arrow's tail to 1 at its head."""
    left = (float(label.geometry.get("x", 0)) + 1) / 2 * sum(dist(*leg) for leg in pairwise(route))
    for one, other in pairwise(route):
        if 0 < (length := dist(one, other)) >= left:
            return one[0] + (other[0] - one[0]) * left / length, one[1] + (other[1] - one[1]) * left / length
        left -= length
    return route[-1]
