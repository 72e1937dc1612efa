"""Lesson 05's Python listings that are not part of its game."""

from first_contact import *


def side(line: Segment, point: Vector2) -> float:
    """Which side of the line is the point on? Positive is right, and negative is left."""
    along = line.end - line.start
    to_point = point - line.start
    return along.x * to_point.y - along.y * to_point.x


def usual_formula(path: Segment, wall: Segment) -> float | None:
    """WRONG after rounding, which opens a crack at each end of the wall."""
    motion, along = path.end - path.start, wall.end - wall.start
    to_wall = wall.start - path.start
    if motion.cross(along) == 0:
        return None
    t = to_wall.cross(along) / motion.cross(along)  # how far along the path
    u = to_wall.cross(motion) / motion.cross(along)  # how far along the wall
    return t if 0 <= t <= 1 and 0 <= u <= 1 else None


def changes_side(path: Segment, wall: Segment) -> bool:
    """WRONG: asks only one of the two side questions."""
    return side(wall, path.start) * side(wall, path.end) <= 0
