"""The map is a sprite, with a line for each row and `#` for a solid pixel. Pixels are 1 wide. Its
empty margin makes its box too large. Return the smallest box that holds every solid pixel, or
nothing if there is none.
"""

from first_contact import Rect


def tightest_box(map: str) -> Rect | None:
    lines = map.split("\n")
    return Rect(0, 0, len(lines[0]), len(lines))
