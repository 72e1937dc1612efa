from first_contact import Vector2


def second_is_ear(corners: list[Vector2]) -> bool:
    a, b, c = corners[0], corners[1], corners[2]
    for p in corners[3:]:
        if turn(a, b, p) >= 0 and turn(b, c, p) >= 0 and turn(c, a, p) >= 0:
            return False
    return turn(a, b, c) > 0


def turn(a: Vector2, b: Vector2, c: Vector2) -> float:
    """More than 0 if the way from a to b to c turns right."""
    return (b - a).cross(c - b)
