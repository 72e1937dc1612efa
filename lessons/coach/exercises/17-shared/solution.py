SPRITE = "#..\n##.\n###"


def shared_count(column: int, row: int, map: str) -> int:
    count = 0
    for y in range(3):
        for x in range(3):
            if is_solid(SPRITE, x, y) and is_solid(map, column + x, row + y):
                count += 1
    return count


def is_solid(picture: str, x: int, y: int) -> bool:
    """All is empty outside the picture."""
    lines = picture.split("\n")
    return 0 <= y < len(lines) and 0 <= x < len(lines[y]) and lines[y][x] == "#"
