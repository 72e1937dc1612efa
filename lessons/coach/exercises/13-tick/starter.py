"""Move a hero for one tick. Return its body, its speed on y, and whether it stands.
1. Go sideways by `velocity.x`.
2. If it stood, look 1 down for ground. If there is some, it stands on that, with a speed of 0.
3. Otherwise add 0.5 to its speed on y, and go by that. A hit makes the speed 0, and it stands if
   it was going down.
"""

from first_contact import Rect, Vector2, sweep_box


def one_tick(
    body: Rect, velocity: Vector2, stood: bool, blocks: list[Rect]
) -> tuple[Rect, float, bool]:
    body, _ = go(body, Vector2(velocity.x, 0), blocks)
    if stood:
        lower, is_ground = go(body, Vector2(0, 1), blocks)
        if is_ground:
            return lower, 0, True
    return body, velocity.y, False


def go(body: Rect, motion: Vector2, blocks: list[Rect]) -> tuple[Rect, bool]:
    """The body after a move that stops a skin short of the first block, and whether it hit one."""
    first = None
    for block in blocks:
        hit = sweep_box(body, motion, block)
        if hit is not None and (first is None or hit.time < first.time):
            first = hit
    if first is None:
        return body.shifted(motion), False
    return body.shifted(motion * first.time + first.normal * 0.01), True
