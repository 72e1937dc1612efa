# expect: pass
from collections import deque, namedtuple

from first_contact import Segment, first_touch

Splat = namedtuple("Splat", "place wall")


def splat(start, motion, walls):
    path = Segment(start, start + motion)
    times = deque([first_touch(path, wall) for wall in walls])
    order = sorted([*range(len(walls))], key=lambda at: times[at] or 2)
    order.sort(key=lambda at: times[at] is None)
    if order and times[order[0]] is not None:
        return Splat(path.at(times[order[0]]), order[0])
