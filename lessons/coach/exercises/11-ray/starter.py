"""The map has a line for each row, with `#` for a solid tile. Tiles are 1 wide, and all is empty
outside the map. Return the time at which the path first enters a solid tile, or nothing if it is
clear. This ray knows how to cross columns, but not rows.
"""

import math

from first_contact import Segment


def ray_time(path: Segment, map: str) -> float | None:
    motion, rows = path.end - path.start, map.split("\n")
    column, row = math.floor(path.start.x), math.floor(path.start.y)
    time = 0.0
    while time <= 1:
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]) and rows[row][column] == "#":
            return time
        time = time_to_leave(path.start.x, motion.x, column)
        column += 1 if motion.x > 0 else -1
    return None


def time_to_leave(start: float, motion: float, number: int) -> float:
    """On one axis: when does the ray reach the far side of column, or row, `number`?"""
    if motion == 0:
        return math.inf
    line = number + 1 if motion > 0 else number
    return (line - start) / motion
