"""Rob the vault. The arrow keys run, S slows the frames, and F switches the fixed timestep."""

from time import perf_counter, sleep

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


def clamp(number: float, low: float, high: float) -> float:
    """The number, kept between two limits."""
    return max(low, min(number, high))


def nearest_point(point: Vector2, rect: Rect) -> Vector2:
    """The point in the box that is nearest to point."""
    x = clamp(point.x, rect.min.x, rect.max.x)
    y = clamp(point.y, rect.min.y, rect.max.y)
    return Vector2(x, y)


def circle_box_contact(circle: Circle, rect: Rect) -> Contact | None:
    """The push that takes the circle out of the box, if they overlap."""
    nearest = nearest_point(circle.center, rect)
    return circle_contact(circle, Circle(nearest, 0))


def run(runner: Circle, step: Vector2, walls: list[Rect]) -> Circle:
    """The runner after one step, pushed out of any wall that it lands on."""
    runner = Circle(runner.center + step, runner.radius)
    for wall in walls:
        contact = circle_box_contact(runner, wall)
        if contact:
            runner.center += contact.normal * contact.depth
    return runner


TICK = 1 / 60  # The time that one fixed update covers, in seconds.

# Make the runner, the vault's four thin walls, and the gold.
runner = Circle(Vector2(80, 240), 10)
walls = [
    Rect(300, 120, 240, 4),
    Rect(300, 356, 240, 4),
    Rect(300, 120, 4, 240),
    Rect(536, 120, 4, 240),
]
gold = Circle(Vector2(420, 240), 24)

# Start the clock.
last_frame = perf_counter()

# The fixed timestep starts switched off.
fixed = False

# This is the time that has passed, but has not been used yet.
saved = 0.0


def frame() -> None:
    global runner, last_frame, fixed, saved
    canvas.clear(PAPER)

    # While S is down, play the part of a slow computer.
    if window.is_key_down("s"):
        sleep(0.125)

    # Measure how long the last frame took, in seconds.
    now = perf_counter()
    dt = now - last_frame
    last_frame = now

    # Never believe a very long frame.
    dt = min(dt, 0.25)

    # The runner goes 240 units a second.
    velocity = arrows() * 240

    # Take one step, however long the frame was.
    if not fixed:
        runner = run(runner, velocity * dt, walls)

    # Or save the time up, and spend it in whole ticks.
    if fixed:
        saved += dt
        while saved >= TICK:
            runner = run(runner, velocity * TICK, walls)
            saved -= TICK

    # F switches between the two.
    if window.is_key_pressed("f"):
        fixed = not fixed
    canvas.text(Vector2(12, 36), f"fixed timestep: {fixed}", 12, INK)

    # Show the frame rate.
    fps = 1 / dt if dt > 0 else 0
    canvas.text(Vector2(12, 8), f"dt = {dt:.3f} s, {fps:.0f} fps", 12, INK)

    # Draw the vault, the gold and the runner.
    for wall in walls:
        canvas.rect(wall, True, BLUE)
    canvas.fill_circle(gold, YELLOW)
    canvas.circle(runner, True, ORANGE)
    if circle_contact(runner, gold):
        canvas.text(Vector2(371, 150), "Robbed!", 14, PURPLE)


window.run(frame)
