"""Push the parcel to the bay with the arrow keys. It breaks if it touches a wall."""

from first_contact import *


def arrows() -> Vector2:
    """The way that the arrow keys point. Each of x and y is -1, 0 or 1."""
    way = Vector2(0, 0)
    if window.is_key_down("left"):
        way.x -= 1
    if window.is_key_down("right"):
        way.x += 1
    if window.is_key_down("up"):
        way.y -= 1
    if window.is_key_down("down"):
        way.y += 1
    return way


def boxes_overlap(a: Rect, b: Rect) -> bool:
    """Do the boxes share at least one point? Touching counts."""
    overlap_x = a.min.x <= b.max.x and b.min.x <= a.max.x
    overlap_y = a.min.y <= b.max.y and b.min.y <= a.max.y
    return overlap_x and overlap_y


def box_contact(a: Rect, b: Rect) -> Contact | None:
    """The shortest push that takes a out of b, if they overlap."""
    if not boxes_overlap(a, b):
        return None
    left = Contact(normal=Vector2(-1, 0), depth=a.max.x - b.min.x)
    right = Contact(normal=Vector2(1, 0), depth=b.max.x - a.min.x)
    up = Contact(normal=Vector2(0, -1), depth=a.max.y - b.min.y)
    down = Contact(normal=Vector2(0, 1), depth=b.max.y - a.min.y)
    best = left
    for way in [right, up, down]:
        if way.depth < best.depth:
            best = way
    return best


def touches_any(rect: Rect, walls: list[Rect]) -> bool:
    """Does the box touch any of the walls?"""
    for wall in walls:
        if boxes_overlap(rect, wall):
            return True
    return False


# Make the hero.
hero = Rect(41, 101, 30, 30)

# Make the parcel, and the bay that it must get to.
new_parcel = Rect(120, 96, 40, 40)
parcel = new_parcel
bay = Rect(500, 60, 80, 80)

# Make the walls: four round the edge, and two in the way.
walls = [
    Rect(0, 0, 640, 12),
    Rect(0, 468, 640, 12),
    Rect(0, 0, 12, 480),
    Rect(628, 0, 12, 480),
    Rect(260, 12, 20, 280),
    Rect(420, 200, 100, 20),
]


def tick() -> None:
    global hero, parcel
    canvas.clear(PAPER)

    # Work out the hero's step, and its two parts.
    step = arrows() * 4
    across = Vector2(step.x, 0)
    down = Vector2(0, step.y)

    # Move x.
    hero = hero.shifted(across)

    # Take x back if it led into a wall.
    if touches_any(hero, walls):
        hero = hero.shifted(-across)

    # Move y.
    hero = hero.shifted(down)

    # Take y back if it led into a wall.
    if touches_any(hero, walls):
        hero = hero.shifted(-down)

    # Push the parcel out of the hero.
    contact = box_contact(parcel, hero)
    if contact:
        parcel = parcel.shifted(contact.normal * contact.depth)

    # A parcel that touches a wall breaks, and a new one comes.
    if touches_any(parcel, walls):
        parcel = new_parcel

    # Draw the walls.
    for wall in walls:
        canvas.rect(wall, True, BLUE)

    # Draw the parcel and the bay. Each is filled in while it is touched.
    canvas.rect(parcel, boxes_overlap(parcel, hero), PURPLE)
    canvas.rect(bay, boxes_overlap(parcel, bay), GREEN)
    if boxes_overlap(parcel, bay):
        canvas.text(Vector2(470, 24), "Delivered!", 14, GREEN)

    # Draw the hero.
    canvas.rect(hero, True, ORANGE)


window.run(tick)
