from first_contact import Vector2


def lake_area(corners: list[Vector2]) -> float:
    area = 0.0
    for i in range(2, len(corners)):
        a, b, c = corners[0], corners[i - 1], corners[i]
        area += (b - a).cross(c - b) / 2
    return area
