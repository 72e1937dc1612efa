# expect: pass
import itertools
import math
from collections import defaultdict

from first_contact import circles_overlap


def overlapping_pairs(circles):
    size = 2 * max((circle.radius for circle in circles), default=1)
    cells = defaultdict(list)
    for index, circle in enumerate(circles):
        spans = [
            range(math.floor((at - circle.radius) / size), math.floor((at + circle.radius) / size) + 1)
            for at in circle.center
        ]
        for cell in itertools.product(*spans):
            cells[cell].append(index)
    near = {pair for _, inside in cells.items() for pair in itertools.combinations(inside, 2)}
    return {(a, b) for a, b in near if circles_overlap(circles[a], circles[b])}
