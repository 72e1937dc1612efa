"""Try to leave the room. The arrow keys run, Space dashes, and S slows the frames."""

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


def side(line: Segment, point: Vector2) -> float:
    """Which side of the line is the point on? Positive is right, and negative is left."""
    along = line.end - line.start
    to_point = point - line.start
    return along.x * to_point.y - along.y * to_point.x


def first_touch(path: Segment, wall: Segment) -> float | None:
    """The time, from 0 to 1, at which the path crosses the wall."""
    before = side(wall, path.start)
    after = side(wall, path.end)
    if before * after > 0 or before == after:
        return None  # The path stays on one side of the wall, or runs along it.
    if side(path, wall.start) * side(path, wall.end) > 0:
        return None  # The wall is all on one side of the path.
    return before / (before - after)


def nearest_hit(path: Segment, walls: list[Segment]) -> Hit | None:
    """The first wall along the path, whatever order the walls are listed in."""
    nearest = None
    soonest = 2.0  # Later than any hit can be.
    for wall in walls:
        time = first_touch(path, wall)
        if time is not None and time < soonest:
            right = (wall.end - wall.start).rotate(90).normalize()
            normal = right if side(wall, path.start) > 0 else -right
            nearest = Hit(time, normal)
            soonest = time
    return nearest


SKIN = 0.01  # The gap kept from a wall: too small to see, but far wider than any rounding.


def slide(start: Vector2, motion: Vector2, walls: list[Segment]) -> Vector2:
    """Where a point ends up when it tries to move, sliding along any walls that it meets."""
    position = start
    rest = motion
    for _ in range(4):
        path = Segment(position, position + rest)
        hit = nearest_hit(path, walls)
        if hit is None:
            return path.end

        # Stop just short of the wall.
        stop = path.at(hit.time) + hit.normal * SKIN
        if nearest_hit(Segment(position, stop), walls) is None:
            position = stop  # Never take a step that you have not tested.

        # Keep the part of the rest that runs along the wall.
        along = hit.normal.rotate(90)
        rest = along * rest.dot(along) * (1 - hit.time)

        # Never slide backwards.
        if rest.dot(motion) <= 0:
            break
    return position


# Make the hero, and a room with a wall from each corner to the next.
hero = Vector2(140, 240)
xs = [40, 300, 340, 420, 600, 420, 620, 100]
ys = [120, 40, 180, 50, 120, 300, 440, 420]
walls = []
for i in range(8):
    after = (i + 1) % 8
    walls.append(Segment(Vector2(xs[i], ys[i]), Vector2(xs[after], ys[after])))

# Put a coin in each corner.
coins = []
for wall in walls:
    coins.append(wall.start)

# Start the clock.
last_frame = perf_counter()


def frame() -> None:
    global hero, coins, last_frame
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

    # Shine a beam at the mouse, as far as the first wall.
    mouse = window.get_mouse_pos()
    if mouse is not None:
        beam = Segment(hero, mouse)
        end = beam.end
        hit = nearest_hit(beam, walls)
        if hit:
            end = beam.at(hit.time)
            canvas.arrow(end, end + hit.normal * 30, 2, GREEN)
        canvas.line(hero, end, 2, PURPLE)

    # Move the hero. A dash is a thousand times faster than a run.
    speed = 240000 if window.is_key_down("space") else 240
    hero = slide(hero, arrows() * speed * dt, walls)

    # Keep the coins that the hero has not reached.
    left = []
    for coin in coins:
        if coin.distance_to(hero) > 12:
            canvas.dot(coin, 8, YELLOW)
            left.append(coin)
    coins = left
    canvas.text(Vector2(12, 8), f"Coins left: {len(coins)}", 12, INK)

    # Draw the room and the hero.
    for wall in walls:
        canvas.line(wall.start, wall.end, 2, BLUE)
    canvas.dot(hero, 6, ORANGE)


window.run(frame)
