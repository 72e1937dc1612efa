"""Lesson 01's Python listings that are not part of its game."""

from first_contact import *


def intervals_overlap(a_min: float, a_max: float, b_min: float, b_max: float) -> bool:
    """Do two stretches of one line share a point?"""
    gap = a_max < b_min or b_max < a_min
    return not gap


def no_gap(a: Rect, b: Rect) -> bool:
    if a.max.x < b.min.x:
        return False  # a is left of b
    if b.max.x < a.min.x:
        return False  # a is right of b
    if a.max.y < b.min.y:
        return False  # a is above b
    if b.max.y < a.min.y:
        return False  # a is below b
    return True


def corner_inside(a: Rect, b: Rect) -> bool:
    """WRONG: the boxes overlap if a corner of one is inside the other."""
    return has_corner_in(a, b) or has_corner_in(b, a)


def has_corner_in(a: Rect, b: Rect) -> bool:
    for at in a.corners():
        if b.min.x <= at.x <= b.max.x and b.min.y <= at.y <= b.max.y:
            return True
    return False
