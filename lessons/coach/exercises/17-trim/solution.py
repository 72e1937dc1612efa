from first_contact import Rect


def tightest_box(map: str) -> Rect | None:
    xs, ys = [], []
    for y, line in enumerate(map.split("\n")):
        for x, letter in enumerate(line):
            if letter == "#":
                xs.append(x)
                ys.append(y)
    if not xs:
        return None
    return Rect(min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys))
