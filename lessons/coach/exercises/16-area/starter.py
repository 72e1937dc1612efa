"""A lake's corners go clockwise on the screen, and its outline may have dents. Return its area."""

from first_contact import Vector2


def lake_area(corners: list[Vector2]) -> float:
    xs = [corner.x for corner in corners]
    ys = [corner.y for corner in corners]
    return (max(xs) - min(xs)) * (max(ys) - min(ys))
