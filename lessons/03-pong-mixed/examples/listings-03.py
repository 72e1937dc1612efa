"""Lesson 03's Python listings that are not part of its game."""

from first_contact import *


def ball_as_a_box(ball: Circle, b: Rect) -> bool:
    """WRONG at the corners: lesson 01's test, on the box round the ball."""
    a = Rect.around(ball.center, Vector2(2 * ball.radius, 2 * ball.radius))
    overlap_x = a.min.x <= b.max.x and b.min.x <= a.max.x
    overlap_y = a.min.y <= b.max.y and b.min.y <= a.max.y
    return overlap_x and overlap_y


def flip(velocity: Vector2) -> Vector2:
    """WRONG: turns the ball round on every frame in which it touches the paddle."""
    return Vector2(-velocity.x, velocity.y)
