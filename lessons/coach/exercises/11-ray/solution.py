import math

from first_contact import Segment


def ray_time(path: Segment, map: str) -> float | None:
    motion, rows = path.end - path.start, map.split("\n")
    column, row = math.floor(path.start.x), math.floor(path.start.y)
    time = 0.0
    while time <= 1:
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]) and rows[row][column] == "#":
            return time
        time_x = time_to_leave(path.start.x, motion.x, column)
        time_y = time_to_leave(path.start.y, motion.y, row)
        if time_x < time_y:
            column += 1 if motion.x > 0 else -1
        else:
            row += 1 if motion.y > 0 else -1
        time = min(time_x, time_y)
    return None


def time_to_leave(start: float, motion: float, number: int) -> float:
    """On one axis: when does the ray reach the far side of column, or row, `number`?"""
    if motion == 0:
        return math.inf
    line = number + 1 if motion > 0 else number
    return (line - start) / motion
