"""Climb to the flag, with all seven coins. Left and Right run, and Up jumps."""

from copy import copy
from dataclasses import dataclass

from first_contact import *


def sweep_box(box: Rect, motion: Vector2, corners: list[Vector2]) -> Hit | None:
    """When a moving box first touches a shape with no dents. An overlap is a hit at time 0."""
    xs, ys, far = [it.x for it in corners], [it.y for it in corners], motion.length()
    if max(min(xs) - box.max.x, box.min.x - max(xs)) > far:
        return None
    if max(min(ys) - box.max.y, box.min.y - max(ys)) > far:
        return None

    # As in lesson 07, find the last in and the first out. But each side has a shadow too.
    axes = [Vector2(1, 0), Vector2(0, 1)]
    for i in range(len(corners)):
        axes.append((corners[i] - corners[i - 1]).rotate(90).normalize())
    last_in, first_out, normal = 0.0, 1.0, -motion / far if far > 0 else Vector2(0, -1)
    mine = box.corners()
    for axis in axes:
        ours, theirs = [it.dot(axis) for it in mine], [it.dot(axis) for it in corners]
        low, high, speed = min(theirs) - max(ours), max(theirs) - min(ours), motion.dot(axis)
        if speed != 0:
            goes_in, comes_out = sorted([low / speed, high / speed])
            first_out = min(first_out, comes_out)
            if goes_in > last_in:
                last_in, normal = goes_in, -axis if speed > 0 else axis
        if last_in > first_out or (speed == 0 and not low <= 0 <= high):
            return None
    return Hit(last_in, normal)


def shift(box: Rect, by: Vector2) -> None:
    """Moves this very box, where shifted would make another."""
    box.min, box.max = box.min + by, box.max + by


@dataclass
class Solid:
    corners: list[Vector2]
    one_way: bool
    motion: Vector2


def block(x: float, y: float, width: float, height: float, one_way: bool) -> Solid:
    return Solid(Rect(x, y, width, height).corners(), one_way, Vector2(0, 0))


MAX_SLOPE = 1.192  # A slope of 50° rises by this much for each 1 along.


def surface(normal: Vector2) -> str:
    if abs(normal.x) > MAX_SLOPE * abs(normal.y):
        return "wall"
    return "ground" if normal.y < 0 else "ceiling"


def blocks(solid: Solid, hit: Hit) -> bool:
    """A one-way solid counts only if the body starts outside it, and meets its top."""
    return not solid.one_way or (hit.time > 0 and hit.normal.y < 0)


SKIN = 0.01  # The gap left after a hit, so that the next sweep starts clear.


def go(body: Rect, motion: Vector2, solids: list[Solid]) -> Hit | None:
    """Moves the body as far as the first solid, and returns the hit."""
    first = None
    for solid in solids:
        hit = sweep_box(body, motion, solid.corners)
        if hit and blocks(solid, hit) and (first is None or hit.time < first.time):
            first = hit
    if first:
        shift(body, motion * first.time + first.normal * SKIN)
    else:
        shift(body, motion)
    return first


def fall(body: Rect, speed: float, solids: list[Solid]) -> str:
    """Goes down by speed, or up if that is negative. Returns "ground", "ceiling" or "air"."""
    hit = go(body, Vector2(0, speed), solids)
    if hit is None:
        return "air"
    if surface(hit.normal) != "wall":
        return surface(hit.normal)
    rest = Vector2(0, speed * (1 - hit.time))
    slide = rest - hit.normal * rest.dot(hit.normal)
    return "ground" if go(body, slide, solids) and speed > 0 else "air"


def walk(body: Rect, run: float, solids: list[Solid]) -> float:
    """Goes run sideways, and up any ground in the way. Returns the part that a wall blocked."""
    hit = go(body, Vector2(run, 0), solids)
    if hit is None:
        return 0
    rest = run * (1 - hit.time)
    if surface(hit.normal) != "ground":
        return rest
    uphill = Vector2(rest, -rest * hit.normal.x / hit.normal.y)
    hit = go(body, uphill, solids)
    return rest * (1 - hit.time) if hit else 0


def stick(body: Rect, reach: float, solids: list[Solid]) -> bool:
    """Puts the body down, if there is ground within reach. Otherwise it stays where it is."""
    trial = copy(body)
    hit = go(trial, Vector2(0, reach), solids)
    if hit is None or surface(hit.normal) != "ground":
        return False
    shift(body, Vector2(0, trial.min.y - body.min.y))
    return True


def step_up(body: Rect, run: float, height: float, solids: list[Solid]) -> None:
    """Tries up, along and down. It counts only if it ends on ground."""
    trial = copy(body)
    go(trial, Vector2(0, -height), solids)
    walk(trial, run, solids)
    if stick(trial, height, solids):
        shift(body, trial.min - body.min)


def ride(body: Rect, solids: list[Solid]) -> None:
    """Moves the solids. One that is just under the feet takes the body with it."""
    carry = Vector2(0, 0)
    for solid in solids:
        if solid.motion != Vector2(0, 0):
            look = Vector2(0, solid.motion.length() + 2 * SKIN)
            hit = sweep_box(body, look, solid.corners)
            if hit and blocks(solid, hit):
                carry = solid.motion
            solid.corners = [corner + solid.motion for corner in solid.corners]
    go(body, carry, solids)


@dataclass
class Hero:
    body: Rect
    speed_y: float
    stands: bool


def tick(hero: Hero, run: float, solids: list[Solid]) -> None:
    """Moves the hero for one tick."""

    # Go sideways.
    blocked = walk(hero.body, run, solids)

    # A wall may be only a kerb, up to 6 high.
    if hero.stands and blocked != 0:
        step_up(hero.body, blocked, 6, solids)

    # On the ground, follow it down slopes and kerbs.
    if hero.stands:
        hero.stands = stick(hero.body, abs(run) * MAX_SLOPE + 6, solids)

    # In the air, gravity pulls. Ground ends a fall, and a ceiling ends a jump.
    if not hero.stands:
        hero.speed_y += 0.5
        met = fall(hero.body, hero.speed_y, solids)
        hero.stands = met == "ground"
        if met != "air":
            hero.speed_y = 0


# Make the level: two walls, two floors, a kerb, four ledges and a hill.
hill = [Vector2(70, 440), Vector2(130, 400), Vector2(170, 400), Vector2(210, 440)]
solids = [
    block(-42, -200, 40, 800, False),
    block(642, -200, 40, 800, False),
    block(0, 440, 260, 40, False),
    block(430, 440, 210, 40, False),
    block(480, 435, 160, 5, False),
    block(130, 270, 410, 16, False),
    block(130, 120, 130, 12, False),
    block(310, 105, 100, 12, False),
    block(470, 90, 170, 12, False),
    Solid(hill, False, Vector2(0, 0)),
]

# Add three shelves, a ferry and a lift. All are one-way.
for y in [380, 325, 270]:
    solids.append(block(540, y, 100, 6, True))
ferry, lift = len(solids), len(solids) + 1
solids.append(block(260, 440, 70, 12, True))
solids.append(block(0, 270, 130, 12, True))
ticks = 0

# Make the hero.
start = Rect(22, 300, 16, 24)
hero = Hero(body=copy(start), speed_y=0, stands=False)

# Count the ticks since the hero stood, and since Up went down.
since_ground, since_press = 100, 100

# Scatter the coins.
coins = [Vector2(150, 380), Vector2(345, 410), Vector2(600, 305)]
coins += [Vector2(360, 255), Vector2(95, 170), Vector2(285, 60), Vector2(440, 50)]


def frame() -> None:
    global ticks, hero, since_ground, since_press, coins
    canvas.clear(PAPER)

    # The ferry and the lift go out for 100 ticks, and then back.
    way = 1 if ticks % 200 < 100 else -1
    ticks += 1
    solids[ferry].motion = Vector2(way, 0)
    solids[lift].motion = Vector2(0, -1.5 * way)
    ride(hero.body, solids)

    # Jump, even if the press is a little late or early.
    since_ground = 0 if hero.stands else since_ground + 1
    since_press = 0 if window.is_key_pressed("up") else since_press + 1
    if since_ground <= 6 and since_press <= 6:
        hero.speed_y, hero.stands = -9, False
        since_ground, since_press = 100, 100

    # Move the hero. After a fall into the pit, start again.
    left = 3 if window.is_key_down("left") else 0
    right = 3 if window.is_key_down("right") else 0
    tick(hero, right - left, solids)
    if hero.body.min.y > 480:
        hero = Hero(body=copy(start), speed_y=0, stands=False)

    # Draw the level. A one-way solid is only an outline, and one that moves is purple.
    for solid in solids:
        colour = BLUE if solid.motion == Vector2(0, 0) else PURPLE
        canvas.polygon(solid.corners, not solid.one_way, colour)

    # Keep the coins that the hero has not reached. The flag fills in when they have all gone.
    coins = [coin for coin in coins if coin.distance_to(hero.body.center()) > 20]
    for coin in coins:
        canvas.fill_circle(Circle(coin, 7), YELLOW)
    flag = [Vector2(592, 56), Vector2(612, 63), Vector2(592, 70), Vector2(592, 90)]
    canvas.polygon(flag, not coins, GREEN)
    if not coins and hero.body.min.x > 570 and hero.body.max.y < 90:
        canvas.text(Vector2(200, 180), "You win!", 24, GREEN)

    # Draw the hero.
    canvas.fill_rect(hero.body, ORANGE)


window.run(frame)
