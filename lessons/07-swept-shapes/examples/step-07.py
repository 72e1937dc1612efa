"""A platformer. Left and Right run, and Up jumps. Collect the coins."""

from math import inf

from first_contact import *

SIZE = Vector2(24, 32)

MAP = [  # Each letter is a square of 40 by 40: # is a tile and o is a coin.
    "################",
    "#..............#",
    "#.o..........o.#",
    "####.....o..####",
    "#.......###....#",
    "#....##........#",
    "#............o.#",
    "#.o........#####",
    "###....o.......#",
    "#......###.....#",
    "#....o.......o.#",
    "################",
]


def grow(obstacle: Rect, size: Vector2) -> Rect:
    """The obstacle, with half of the mover's size added on every side."""
    return Rect.around(obstacle.center(), obstacle.size() + size)


def in_and_out(start: float, motion: float, low: float, high: float) -> tuple[float, float]:
    """When a number that moves from start goes into the shadow, and when it comes out."""
    if motion > 0:
        return (low - start) / motion, (high - start) / motion
    if motion < 0:
        return (high - start) / motion, (low - start) / motion
    if low < start < high:
        return -inf, inf  # It is still, and always in.
    return inf, -inf  # It is still, and never in.


def sweep_point(start: Vector2, motion: Vector2, rect: Rect) -> Hit | None:
    """When a moving point is first blocked by a box."""
    x_in, x_out = in_and_out(start.x, motion.x, rect.min.x, rect.max.x)
    y_in, y_out = in_and_out(start.y, motion.y, rect.min.y, rect.max.y)
    last_in = max(x_in, y_in)
    first_out = min(x_out, y_out)
    if last_in >= first_out:
        return None  # It goes past a corner.
    if last_in >= 1:
        return None  # It stops short.
    if last_in < 0:
        return None  # The box is behind it.
    if x_in > y_in:
        return Hit(last_in, Vector2(-1 if motion.x > 0 else 1, 0))
    return Hit(last_in, Vector2(0, -1 if motion.y > 0 else 1))


def earlier(a: Hit | None, b: Hit | None) -> Hit | None:
    """The earlier of two hits, either of which may be missing."""
    if a is None or (b is not None and b.time < a.time):
        return b
    return a


def first_hit(start: Vector2, motion: Vector2, boxes: list[Rect]) -> Hit | None:
    """The earliest hit on any of the boxes."""
    first = None
    for rect in boxes:
        first = earlier(first, sweep_point(start, motion, rect))
    return first


SKIN = 0.01  # The gap left after a hit, so that rounding cannot put the point inside a box.


def move_point(point: Vector2, velocity: Vector2, boxes: list[Rect]) -> tuple[Vector2, Vector2]:
    """Moves a point for one tick, sliding along the boxes. Returns its new place and velocity."""
    time_left = 1.0
    while True:
        hit = first_hit(point, velocity * time_left, boxes)
        if hit is None:
            return point + velocity * time_left, velocity
        point = point + velocity * time_left * hit.time + hit.normal * SKIN
        velocity = velocity - hit.normal * velocity.dot(hit.normal)
        time_left *= 1 - hit.time


hero = Vector2(150, 300)
velocity = Vector2(0, 0)

# Read the map.
tiles, grown, coins = [], [], []
for row, line in enumerate(MAP):
    for column, letter in enumerate(line):
        square = Rect(column * 40, row * 40, 40, 40)
        if letter == "#":
            tiles.append(square)
            grown.append(grow(square, SIZE))
        elif letter == "o":
            coins.append(square.center())


def tick() -> None:
    global hero, velocity, coins
    canvas.clear(PAPER)

    # Run and jump.
    velocity.x = 3 if window.is_key_down("right") else 0
    velocity.x -= 3 if window.is_key_down("left") else 0
    on_ground = first_hit(hero, Vector2(0, 1), grown) is not None
    if window.is_key_down("up") and on_ground:
        velocity.y = -12

    # Fall, and slide along the tiles.
    velocity.y += 0.5
    hero, velocity = move_point(hero, velocity, grown)

    # Show where the hero would land.
    down = Vector2(0, 480)
    hit = first_hit(hero, down, grown)
    if hit:
        canvas.rect(Rect.around(hero + down * hit.time, SIZE), False, GREY)

    # Draw the tiles.
    for tile in tiles:
        canvas.rect(tile, True, BLUE)

    # Keep the coins that the hero has not reached.
    left = []
    for coin in coins:
        if coin.distance_to(hero) > 24:
            canvas.circle(Circle(coin, 8), True, PURPLE)
            left.append(coin)
    coins = left
    canvas.text(Vector2(250, 48), f"Coins left: {len(coins)}", 10, INK)

    # Draw the hero.
    canvas.rect(Rect.around(hero, SIZE), True, ORANGE)


window.run(tick)
