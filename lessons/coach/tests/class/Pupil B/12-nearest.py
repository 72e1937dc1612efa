# expect: pass
from first_contact import Segment, Vector2


def nearest_on_segment(point: Vector2, wall: Segment) -> Vector2:
    if wall.start == wall.end:
        return wall.start
    along = wall.end - wall.start
    share = (point - wall.start).dot(along) / along.dot(along)
    return wall.start + along * max(0, min(1, share))
