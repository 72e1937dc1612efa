"""The sprite and the map have a line for each row, with `#` for a solid pixel. The sprite's top left
is at this column and row of the map. Return how many pixels are solid in both.
"""

SPRITE = "#..\n##.\n###"


def shared_count(column: int, row: int, map: str) -> int:
    count = 0
    for y in range(3):
        for x in range(3):
            if is_solid(SPRITE, x, y) and is_solid(map, x, y):
                count += 1
    return count


def is_solid(picture: str, x: int, y: int) -> bool:
    """All is empty outside the picture."""
    lines = picture.split("\n")
    return 0 <= y < len(lines) and 0 <= x < len(lines[y]) and lines[y][x] == "#"
