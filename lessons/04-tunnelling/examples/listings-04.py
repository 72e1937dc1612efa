"""Lesson 04's Python listings that are not part of its game."""

from first_contact import *


def boxes_overlap(a: Rect, b: Rect) -> bool:
    """Do the boxes share at least one point? Touching counts."""
    overlap_x = a.min.x <= b.max.x and b.min.x <= a.max.x
    overlap_y = a.min.y <= b.max.y and b.min.y <= a.max.y
    return overlap_x and overlap_y


def move_if_clear(mover: Rect, step: Vector2, walls: list[Rect]) -> Rect:
    """The mover after one step, or where it was if the step would end on a wall."""
    moved = mover.shifted(step)
    for wall in walls:
        if boxes_overlap(moved, wall):
            return mover
    return moved


def substeps_needed(step: Vector2, width: float) -> int:
    """How many pieces a step needs, so that each is shorter than width."""
    return int(step.length() / width) + 1


def move_in_substeps(mover: Rect, step: Vector2, walls: list[Rect], count: int) -> Rect:
    """Takes the step in count equal pieces, as far as the first that is refused."""
    piece = step / count
    for _ in range(count):
        mover = move_if_clear(mover, piece, walls)
    return mover
