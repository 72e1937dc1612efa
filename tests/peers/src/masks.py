"""pygame-ce's answers and times for `cargo peers masks`, which sends the masks and the offsets."""

import json
import sys
import timeit

from pygame.mask import Mask


def made(width: int, height: int, pixels: list[tuple[int, int]]) -> Mask:
    mask = Mask((width, height))
    for pixel in pixels:
        mask.set_at(pixel)
    return mask


for line in sys.stdin:
    first, second, offset, calls = json.loads(line)
    a, b, offset = made(*first), made(*second), tuple(offset)
    names = {"overlap": a.overlap, "b": b, "offset": offset}
    times = timeit.repeat("overlap(b, offset)", globals=names, number=calls, repeat=300)
    meets, count = a.overlap(b, offset) is not None, a.overlap_area(b, offset)
    a.erase(b, offset)
    left = a.count()
    a.draw(b, offset)
    print(int(meets), count, left, a.count(), min(times) / max(calls, 1), flush=True)
