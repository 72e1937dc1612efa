"""Reads cases and writes answers, in the words that harness/src/value.rs describes."""

from collections.abc import Callable, Collection, Mapping
from itertools import islice
from numbers import Number
from typing import Any

from first_contact import Circle, Contact, Hit, Rect, Segment, Vector2

MOST_ITEMS = 100_000
MOST_LETTERS = 20_000
DEEPEST = 4
# Each shape's word, and its numbers in order.
SHAPES: dict[type, tuple[str, Callable[[Any], tuple[float, ...]]]] = {
    Vector2: ("point", lambda it: (it.x, it.y)),
    Rect: ("rect", lambda it: (*it.min, *it.max)),
    Circle: ("circle", lambda it: (*it.center, it.radius)),
    Segment: ("segment", lambda it: (*it.start, *it.end)),
    Contact: ("contact", lambda it: (it.depth, *it.normal)),
    Hit: ("hit", lambda it: (it.time, *it.normal)),
}


def read(word: Callable[[], str]) -> Any:
    """Reads one value. Each call of `word` gives the next word."""
    match kind := word():
        case "point":
            return Vector2(float(word()), float(word()))
        case "rect":
            x, y = float(word()), float(word())
            return Rect(x, y, float(word()) - x, float(word()) - y)
        case "circle":
            return Circle(Vector2(float(word()), float(word())), float(word()))
        case "segment":
            start = Vector2(float(word()), float(word()))
            return Segment(start, Vector2(float(word()), float(word())))
        case "number":
            return float(word())
        case "list" | "tuple":
            return [read(word) for _ in range(int(word()))]
        case "text":
            return "".join([chr(int(word())) for _ in range(int(word()))])
    return word() == "1" if kind == "flag" else int(word())


def write(value: Any, depth: int = 0) -> str:
    if value is None:
        return "none"
    if isinstance(value, int):
        return f"{'flag' if isinstance(value, bool) else 'whole'} {int(value)}"
    if isinstance(value, float):
        return f"number {float(value)}"
    for shape in type(value).__mro__:
        if shape in SHAPES:
            word, numbers = SHAPES[shape]
            return " ".join([word, *[str(float(number)) for number in numbers(value)]])
    if isinstance(value, str):
        return letters("text", value[:MOST_LETTERS])
    if isinstance(value, Collection) and not isinstance(value, Mapping) and depth < DEEPEST:
        items = [write(item, depth + 1) for item in islice(value, MOST_ITEMS)]
        return " ".join(["tuple" if isinstance(value, tuple) else "list", str(len(items)), *items])
    if isinstance(value, Number) and hasattr(value, "__float__"):
        return write(float(value))
    return letters("other", type(value).__name__)


def letters(word: str, text: str) -> str:
    return " ".join([word, str(len(text)), *[str(ord(letter)) for letter in text]])
