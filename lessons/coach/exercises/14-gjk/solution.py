from first_contact import Segment, Vector2, nearest_on_segment


def gap_between(a: list[Vector2], b: list[Vector2]) -> float:
    p = q = a[0] - b[0]
    for _ in range(20):
        nearest = nearest_to_origin(p, q)
        if nearest.length() < 0.0001:
            break
        new = support(a, -nearest) - support(b, nearest)
        if nearest.length() - new.dot(nearest.normalize()) < 0.0001:
            break
        if holds_origin(p, q, new):
            return 0
        if nearest_to_origin(p, new).length() < nearest_to_origin(q, new).length():
            q = new
        else:
            p = new
    return nearest_to_origin(p, q).length()


def support(corners: list[Vector2], way: Vector2) -> Vector2:
    """The corner that lies furthest in a direction."""
    return max(corners, key=way.dot)


def nearest_to_origin(p: Vector2, q: Vector2) -> Vector2:
    """The point between p and q that is nearest to the origin."""
    return nearest_on_segment(Vector2(0, 0), Segment(p, q))


def holds_origin(p: Vector2, q: Vector2, r: Vector2) -> bool:
    """Is the origin on the same side of all three sides of the triangle?"""
    one, two, three = p.cross(q), q.cross(r), r.cross(p)
    return one * two > 0 and two * three > 0
