"""Shove every marble off the mat with the arrow keys, as fast as you can."""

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


def circles_overlap(a: Circle, b: Circle) -> bool:
    """Do the circles share at least one point? Touching counts."""
    offset = a.center - b.center
    reach = a.radius + b.radius
    return offset.length_squared() <= reach * reach


def circle_contact(a: Circle, b: Circle) -> Contact | None:
    """The shortest push that takes a out of b, if they overlap."""
    offset = a.center - b.center
    distance = offset.length()
    depth = a.radius + b.radius - distance
    if depth < 0:
        return None
    if distance == 0:
        return Contact(Vector2(0, -1), depth)  # The same centre: go up.
    return Contact(offset / distance, depth)


# Make the hero.
hero = Circle(Vector2(60, 240), 30)

# Make the mat, and four rows of four marbles.
mat = Circle(Vector2(320, 240), 150)
marbles = []
for row in range(4):
    for column in range(4):
        center = Vector2(254 + 44 * column, 180 + 44 * row)
        marbles.append(Circle(center, 18))

# Start the stopwatch.
frames = 0


def tick() -> None:
    global frames
    canvas.clear(PAPER)

    # Move the hero.
    hero.center += arrows() * 4

    # Push each marble out of the hero.
    for marble in marbles:
        contact = circle_contact(marble, hero)
        if contact:
            marble.center += contact.normal * contact.depth

    # Part each pair of marbles. Each goes half of the way.
    for a in range(len(marbles)):
        for b in range(a + 1, len(marbles)):
            contact = circle_contact(marbles[a], marbles[b])
            if contact:
                push = contact.normal * contact.depth
                marbles[a].center += push / 2
                marbles[b].center -= push / 2

    # Draw the mat and the marbles. A marble is filled in while the hero touches it.
    canvas.circle(mat, False, GREEN)
    for marble in marbles:
        canvas.circle(marble, circles_overlap(marble, hero), BLUE)

    # Count the marbles on the mat. The stopwatch runs until there are none.
    left = 0
    for marble in marbles:
        if circles_overlap(marble, mat):
            left += 1
    if left > 0:
        frames += 1
    canvas.text(Vector2(12, 8), f"{left} left, {frames // 60} s", 12, INK)

    # Draw the hero.
    canvas.circle(hero, True, ORANGE)


window.run(tick)
