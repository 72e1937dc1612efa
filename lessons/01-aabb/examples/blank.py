"""My game."""

from first_contact import *

# Make things here.
hero = Circle(Vector2(320, 240), 20)


def tick() -> None:
    # Move things here.

    # Draw things here.
    canvas.clear(PAPER)
    canvas.circle(hero, True, ORANGE)


window.run(tick)
