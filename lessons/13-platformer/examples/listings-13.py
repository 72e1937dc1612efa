"""Lesson 13's Python listing that is not part of its game."""

from collections.abc import Callable

from first_contact import *


def middle_is_on_ground(body: Rect, is_solid: Callable[[Vector2], bool]) -> bool:
    """WRONG: looks for ground under the middle of the feet."""
    return is_solid(Vector2(body.center().x, body.max.y + 0.5))
