"""Lesson 02's Python listings that are not part of its game."""

import math

from first_contact import *


def overlap_with_root(a: Circle, b: Circle) -> bool:
    dx = a.center.x - b.center.x
    dy = a.center.y - b.center.y
    distance = math.sqrt(dx * dx + dy * dy)
    reach = a.radius + b.radius
    return distance <= reach


def squares_added(a: Circle, b: Circle) -> bool:
    """WRONG: squares each radius, instead of squaring their sum."""
    return (a.center - b.center).length_squared() <= a.radius**2 + b.radius**2
