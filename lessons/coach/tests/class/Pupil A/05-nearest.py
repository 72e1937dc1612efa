# expect: pass
from dataclasses import dataclass, field
from typing import List, Optional

from first_contact import Hit, Segment, first_touch, wall_normal


@dataclass(order=True)
class Touch:
    time: float
    wall: Segment = field(compare=False)


def nearest_hit(path: Segment, walls: List[Segment]) -> Optional[Hit]:
    touches = sorted(Touch(t, wall) for wall in walls if (t := first_touch(path, wall)) is not None)
    return Hit(touches[0].time, wall_normal(path, touches[0].wall)) if touches else None
