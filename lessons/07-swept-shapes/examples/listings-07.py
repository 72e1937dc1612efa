"""Lesson 07's Python listings that are not part of its game."""

from math import inf, sqrt

from first_contact import *


def bounce(velocity: Vector2, normal: Vector2) -> Vector2:
    """The velocity after a bounce. A ball that is already leaving is left alone."""
    outwards = velocity.dot(normal)
    if outwards < 0:
        return velocity - 2 * outwards * normal
    return velocity


def grow(obstacle: Rect, size: Vector2) -> Rect:
    """The obstacle, with half of the mover's size added on every side."""
    return Rect.around(obstacle.center(), obstacle.size() + size)


def in_and_out(start: float, motion: float, low: float, high: float) -> tuple[float, float]:
    """When a number that moves from start goes into the shadow, and when it comes out."""
    if motion > 0:
        return (low - start) / motion, (high - start) / motion
    if motion < 0:
        return (high - start) / motion, (low - start) / motion
    if low < start < high:
        return -inf, inf  # It is still, and always in.
    return inf, -inf  # It is still, and never in.


def sweep_point(start: Vector2, motion: Vector2, rect: Rect) -> Hit | None:
    """When a moving point is first blocked by a box."""
    x_in, x_out = in_and_out(start.x, motion.x, rect.min.x, rect.max.x)
    y_in, y_out = in_and_out(start.y, motion.y, rect.min.y, rect.max.y)
    last_in = max(x_in, y_in)
    first_out = min(x_out, y_out)
    if last_in >= first_out:
        return None  # It goes past a corner.
    if last_in >= 1:
        return None  # It stops short.
    if last_in < 0:
        return None  # The box is behind it.
    if x_in > y_in:
        return Hit(last_in, Vector2(-1 if motion.x > 0 else 1, 0))
    return Hit(last_in, Vector2(0, -1 if motion.y > 0 else 1))


def earlier(a: Hit | None, b: Hit | None) -> Hit | None:
    """The earlier of two hits, either of which may be missing."""
    if a is None or (b is not None and b.time < a.time):
        return b
    return a


def first_hit(start: Vector2, motion: Vector2, boxes: list[Rect]) -> Hit | None:
    """The earliest hit on any of the boxes."""
    first = None
    for rect in boxes:
        first = earlier(first, sweep_point(start, motion, rect))
    return first


SKIN = 0.01  # The gap left after a hit, so that rounding cannot put the point inside a box.


def sweep_corner(circle: Circle, motion: Vector2, corner: Vector2) -> Hit | None:
    """When a moving circle is first blocked by a single point."""
    if motion.length() == 0:
        return None
    way = motion.normalize()
    along = way.dot(corner - circle.center)
    across = way.cross(corner - circle.center)
    if abs(across) >= circle.radius:
        return None
    short = sqrt(circle.radius * circle.radius - across * across)
    distance = along - short
    if distance < 0 or distance >= motion.length():
        return None
    normal = (circle.center + way * distance - corner) / circle.radius
    return Hit(distance / motion.length(), normal)


def sweep_circle(circle: Circle, motion: Vector2, obstacle: Rect) -> Hit | None:
    """When a moving circle is first blocked by a box."""
    wide = grow(obstacle, Vector2(2 * circle.radius, 0))
    tall = grow(obstacle, Vector2(0, 2 * circle.radius))
    first = first_hit(circle.center, motion, [wide, tall])
    for corner in obstacle.corners():
        first = earlier(first, sweep_corner(circle, motion, corner))
    return first


def move_ball(ball: Circle, velocity: Vector2, boxes: list[Rect]) -> tuple[Vector2, Vector2]:
    """Moves a ball for one tick, bouncing up to 16 times. Returns its new centre and velocity."""
    time_left = 1.0
    for _ in range(16):
        motion = velocity * time_left
        hit = None
        for rect in boxes:
            hit = earlier(hit, sweep_circle(ball, motion, rect))
        if hit is None:
            return ball.center + motion, velocity
        ball = Circle(ball.center + motion * hit.time + hit.normal * SKIN, ball.radius)
        velocity = bounce(velocity, hit.normal)
        time_left *= 1 - hit.time
    return ball.center, velocity


def square_corners(circle: Circle, motion: Vector2, obstacle: Rect) -> Hit | None:
    """WRONG: grows the box by the radius, but leaves its corners square."""
    return sweep_point(circle.center, motion, obstacle.grown(circle.radius))
