# expect: wrong: wall at the start skipped
from first_contact import Hit, Segment, first_touch, wall_normal


def nearest_hit(path: Segment, walls: list[Segment]) -> Hit | None:
    nearest = None
    for wall in walls:
        time = first_touch(path, wall)
        if time is not None and time > 0.0 and (nearest is None or time < nearest.time):
            nearest = Hit(time=time, normal=wall_normal(path, wall))
    return nearest
