"""First Contact for Python: its shapes, a canvas to draw them on, and a window to play in.

It is one file so that it can be put beside a game. It needs pygame: pip install pygame-ce
In the book's pages, the page stands in for pygame.
"""

import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import pygame
from pygame.math import Vector2

__all__ = ["Vector2", "Rect", "Circle", "Segment", "Contact", "Hit", "canvas", "window", "Colour"]
__all__ += ["PAPER", "PANEL", "GRID", "INK", "GREY", "BLUE", "ORANGE", "GREEN", "PURPLE", "YELLOW"]


class _Shape:
    def __repr__(self) -> str:
        fields = ["%s=%r" % field for field in sorted(self.__dict__.items())]
        return "%s(%s)" % (type(self).__name__, ", ".join(fields))

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return id(self)


class Rect(_Shape):
    """A box with level sides. min is its top left corner, and max its bottom right."""

    def __init__(self, x: float, y: float, width: float, height: float) -> None:
        self.min = Vector2(x, y)
        self.max = Vector2(x + width, y + height)

    @staticmethod
    def around(center: Vector2, size: Vector2) -> "Rect":
        """A box from its centre and its size."""
        return Rect(center.x - size.x / 2, center.y - size.y / 2, size.x, size.y)

    def size(self) -> Vector2:
        return self.max - self.min

    def center(self) -> Vector2:
        return (self.min + self.max) / 2

    def shifted(self, by: Vector2) -> "Rect":
        """The same box, moved."""
        low, high = self.min, self.max
        return Rect(low.x + by.x, low.y + by.y, high.x - low.x, high.y - low.y)

    def grown(self, by: float) -> "Rect":
        """The same box, with every side pushed outwards."""
        size = self.size()
        return Rect(self.min.x - by, self.min.y - by, size.x + 2 * by, size.y + 2 * by)

    def corners(self) -> "list[Vector2]":
        """Clockwise from the top left."""
        low, high = self.min, self.max
        return [low.copy(), Vector2(high.x, low.y), high.copy(), Vector2(low.x, high.y)]


class Circle(_Shape):
    def __init__(self, center: Vector2, radius: float) -> None:
        self.center = center
        self.radius = radius


class Segment(_Shape):
    def __init__(self, start: Vector2, end: Vector2) -> None:
        self.start = start
        self.end = end

    def at(self, time: float) -> Vector2:
        """The point a fraction of the way along: 0 is the start and 1 is the end."""
        return self.start + (self.end - self.start) * time


class Contact(_Shape):
    """Move the first shape by normal * depth, and the two just touch."""

    def __init__(self, normal: Vector2, depth: float) -> None:
        self.normal = Vector2(normal)
        self.depth = depth + 0.0


class Hit(_Shape):
    """The fraction of a move that comes before a hit, and the mover's way out."""

    def __init__(self, time: float, normal: Vector2) -> None:
        self.normal = Vector2(normal)
        self.time = time + 0.0


class Colour(NamedTuple):
    """rgb is written 0xRRGGBB. An opacity of 1 hides what is behind, and 0 is invisible."""

    rgb: int
    opacity: float = 1.0

    def faded(self, opacity: float) -> "Colour":
        """The same colour, see-through."""
        return Colour(self.rgb, self.opacity * opacity)


PAPER = Colour(0xFFFEFA)
PANEL = Colour(0xF1EFE8)
GRID = Colour(0xE6ECF0)
INK = Colour(0x1C2430)
GREY = Colour(0x5A6472)
BLUE = Colour(0x0072B2)
ORANGE = Colour(0xC85200)
GREEN = Colour(0x007F5C)
PURPLE = Colour(0xA84A86)
YELLOW = Colour(0xF5D33C)

_SCREEN = Rect(0, 0, 640, 480)
_OUTLINE = 2.0
# A filled shape is see-through, so that an overlap shows both shapes.
_TINT = 0.4
# A letter's height, for each unit of its width.
_TALL = 32 / 14
# A shape that reaches further than this is not drawn. Nor is one with a NaN in it.
_FURTHEST = 1e6
# The points and letters that one tick may draw.
_MOST_INK = 50_000

# A kind, 0xRRGGBB, an opacity, a width, numbers and words. A width of 0 fills the shape.
# The numbers of a "polygon" are each corner's x and y, and a line has two corners.
# Those of a "circle" are x, y and the radius. Those of a "text" are x and y.
_Mark = tuple[str, int, float, float, list[float], str]


class _Canvas:
    """Notes what is drawn. The window, or the page, paints it when the tick is over."""

    def __init__(self) -> None:
        self._marks: list[_Mark] = []
        self._ink = 0

    def _take(self) -> list[_Mark]:
        marks, self._marks, self._ink = self._marks, [], 0
        return marks

    def _mark(
        self, kind: str, colour: Colour, width: float, numbers: list[float], words: str = ""
    ) -> None:
        if not isinstance(colour, Colour):
            raise TypeError(f"{colour!r} is not a colour. Try BLUE, or Colour(0xFF0000)")
        self._ink += len(numbers) // 2 + len(words) + 1
        if self._ink > _MOST_INK:
            raise RuntimeError("too much is drawn in one tick. Does a loop never end?")
        if all([-_FURTHEST <= number <= _FURTHEST for number in numbers]) and 0 <= width < 1000:
            opacity = max(0.0, min(colour.opacity, 1.0))
            self._marks.append((kind, colour.rgb & 0xFFFFFF, opacity, width, numbers, words))

    def _shape(self, kind: str, filled: bool, colour: Colour, numbers: list[float]) -> None:
        if filled and isinstance(colour, Colour):
            self._mark(kind, colour.faded(_TINT), 0, numbers)
        self._mark(kind, colour, _OUTLINE, numbers)

    def clear(self, colour: Colour) -> None:
        self.fill_rect(_SCREEN, colour)

    def rect(self, rect: Rect, filled: bool, colour: Colour) -> None:
        self._shape("polygon", filled, colour, _of_rect(rect))

    def circle(self, circle: Circle, filled: bool, colour: Colour) -> None:
        self._shape("circle", filled, colour, _of_circle(circle))

    def polygon(self, corners: Sequence[Vector2], filled: bool, colour: Colour) -> None:
        self._shape("polygon", filled, colour, _of_points(corners))

    def fill_rect(self, rect: Rect, colour: Colour) -> None:
        self._mark("polygon", colour, 0, _of_rect(rect))

    def fill_circle(self, circle: Circle, colour: Colour) -> None:
        self._mark("circle", colour, 0, _of_circle(circle))

    def fill_polygon(self, corners: Sequence[Vector2], colour: Colour) -> None:
        self._mark("polygon", colour, 0, _of_points(corners))

    def line(self, start: Vector2, end: Vector2, width: float, colour: Colour) -> None:
        self._mark("polygon", colour, width, _of_points([start, end]))

    def dashed(self, start: Vector2, end: Vector2, width: float, colour: Colour) -> None:
        start, along = Vector2(start), Vector2(end) - start
        length = along.length()
        if 0 < length <= _FURTHEST and start.length() <= _FURTHEST:
            # All of the screen is within 400 of its middle, so no other dash can be seen.
            way = along / length
            middle = int((_SCREEN.center() - start).dot(way) / 9) * 9
            for at in range(max(0, middle - 414), min(int(length), middle + 414), 9):
                self.line(start + way * at, start + way * min(at + 4, length), width, colour)

    def arrow(self, start: Vector2, end: Vector2, width: float, colour: Colour) -> None:
        head = Vector2(end) - start
        head *= (7 + 2 * width) / max(head.length(), 7 + 2 * width)
        neck, wing = end - head, Vector2(-head.y, head.x) * 0.4
        self.line(start, neck, width, colour)
        self.fill_polygon([end, neck + wing, neck - wing], colour)

    def dot(self, at: Vector2, radius: float, colour: Colour) -> None:
        self.fill_circle(Circle(at, radius), colour)

    def cross(self, at: Vector2, colour: Colour) -> None:
        for arm in [Vector2(5, 5), Vector2(5, -5)]:
            self.line(at - arm, at + arm, 2.5, colour)

    def text(self, at: Vector2, words: object, size: float, colour: Colour) -> None:
        """One line, from its top left corner. size is the width of a letter."""
        self._mark("text", colour, size, _of_points([at]), str(words))

    def text_size(self, words: object, size: float) -> Vector2:
        return Vector2(len(str(words)), _TALL) * size

    def label(self, at: Vector2, side: Vector2, words: object, colour: Colour) -> None:
        """A small name beside a point, in the direction side."""
        size, (across, down) = self.text_size(words, 8), side
        area = Rect.around(at + Vector2(across * (size.x / 2 + 7), down * (size.y / 2 + 3)), size)
        self.fill_rect(area, PAPER.faded(0.8))
        self.text(area.min, words, 8, colour)


def _of_points(points: Sequence[Vector2]) -> list[float]:
    return [float(number) for x, y in points for number in (x, y)]


def _of_rect(rect: Rect) -> list[float]:
    if not isinstance(rect, Rect):
        raise TypeError(f"a Rect is needed here, not {type(rect).__name__}")
    low, high = rect.min, rect.max
    return [low.x, low.y, high.x, low.y, high.x, high.y, low.x, high.y]


def _of_circle(circle: Circle) -> list[float]:
    if not isinstance(circle, Circle):
        raise TypeError(f"a Circle is needed here, not {type(circle).__name__}")
    return [*_of_points([circle.center]), max(float(circle.radius), 0.0)]


_NAMED_KEYS = ["left", "right", "up", "down", "space", "enter", "shift"]
_KEYS = {*_NAMED_KEYS, *"abcdefghijklmnopqrstuvwxyz0123456789"}


class _Window:
    """The keys and the mouse, as they were when this tick began."""

    def __init__(self) -> None:
        # The mouse's button is a key called "mouse".
        self._down: set[str] = set()
        self._pressed: set[str] = set()
        self._mouse: Sequence[float] | None = None
        # On a touch screen, each key that the game asks about gets a button.
        self._asked: set[str] = set()

    def is_key_pressed(self, key: str) -> bool:
        """True only in the tick when it goes down."""
        name = str(key).lower()
        if name not in _KEYS:
            names = ", ".join(map(repr, _NAMED_KEYS))
            raise ValueError(f"there is no key {key!r}. Use a letter, a digit, or one of {names}")
        self._asked.add(name)
        return name in self._pressed

    def is_key_down(self, key: str) -> bool:
        """True for as long as it is down, and for one tick at least."""
        return self.is_key_pressed(key) or str(key).lower() in self._down

    def get_mouse_pos(self) -> Vector2 | None:
        return None if self._mouse is None else Vector2(*self._mouse)

    def get_mouse_down(self) -> bool:
        return "mouse" in self._down or "mouse" in self._pressed

    def run(self, tick: Callable[[], object]) -> None:
        """Calls tick sixty times a second, until the game is closed. No line after this runs."""
        if not callable(tick):
            raise TypeError("write window.run(tick), with no brackets after tick")
        _play(tick)


canvas = _Canvas()
window = _Window()

# The rest is the window on a desktop. It paints this much too large and shrinks the picture,
# which smooths the edges.
_FINE = 2


def _play(tick: Callable[[], object]) -> None:
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_caption("My game")
    screen = pygame.display.set_mode((640, 480))
    picture = pygame.Surface((640 * _FINE, 480 * _FINE), depth=32)
    due = time.perf_counter()
    while _listen():
        # A short stall is made up for, at double speed.
        began = time.perf_counter()
        due = max(due + 1 / 60, began - 4 / 60)
        tick()
        for mark in canvas._take():
            _paint(picture, mark)
        screen.blit(pygame.transform.smoothscale(picture, (640, 480)), (0, 0))
        pygame.display.flip()
        time.sleep(max(0, max(due, began + 1 / 120) - time.perf_counter()))
    pygame.quit()
    sys.exit()


def _listen() -> bool:
    """Brings the keys and the mouse up to date. Returns whether to play on."""
    window._pressed = set()
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            return False
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = pygame.key.name(event.key).replace("return", "enter").split(" ")[-1]
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == 1:
            name = "mouse"
        else:
            continue
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            window._down.add(name)
            window._pressed.add(name)
        else:
            window._down.discard(name)
    window._mouse = pygame.mouse.get_pos() if pygame.mouse.get_focused() else None
    return "escape" not in window._pressed


@cache
def _font(width: int) -> Any:
    return pygame.font.SysFont("dejavusansmono,menlo,consolas,monospace", round(width / 0.6))


def _paint(picture: Any, mark: _Mark) -> None:
    kind, rgb, opacity, width, numbers, words = mark
    colour = (*rgb.to_bytes(3, "big"), round(255 * opacity))
    numbers, width = [number * _FINE for number in numbers], width * _FINE
    points = [Vector2(point) for point in zip(numbers[::2], numbers[1::2], strict=False)]
    if kind == "text":
        for at, letter in enumerate(words):
            cell = pygame.Rect(points[0] + (at * width, 0), (width, width * _TALL))
            if letter.isprintable() and cell.colliderect(picture.get_rect()):
                image = _font(round(width)).render(letter, True, colour[:3])
                image.set_alpha(colour[3])
                picture.blit(image, image.get_rect(center=cell.center))
        return
    if not points:
        return
    # pygame cannot draw see-through, so the shape goes on a clear sheet that is laid on top.
    reach = width / 2 + (numbers[2] if kind == "circle" else 0)
    xs, ys = [point.x for point in points], [point.y for point in points]
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    area = area.inflate(2 * reach + 4, 2 * reach + 4).clip(picture.get_rect())
    if not area:
        return
    sheet = picture.subsurface(area) if opacity == 1 else pygame.Surface(area.size, pygame.SRCALPHA)
    points = [point - area.topleft for point in points]
    if kind == "circle":
        pygame.draw.circle(sheet, colour, points[0], reach, round(width))
    elif width > 0:
        for start, end in zip(points, points[1:] + points[:1], strict=True):
            pygame.draw.circle(sheet, colour, start, width / 2)
            if start != end:
                aside = (end - start).normalize().rotate(90) * (width - 1) / 2
                band = [start + aside, end + aside, end - aside, start - aside]
                pygame.draw.polygon(sheet, colour, band)
    elif len(points) > 2:
        pygame.draw.polygon(sheet, colour, points)
    if opacity < 1:
        picture.blit(sheet, area)
