"""Pong. The arrow keys move your paddle, and Space serves. The first to five wins."""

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


def bounce(velocity: Vector2, normal: Vector2) -> Vector2:
    """The velocity after a bounce. A ball that is already leaving is left alone."""
    outwards = velocity.dot(normal)
    if outwards < 0:
        return velocity - 2 * outwards * normal
    return velocity


def move_paddle(paddle: Rect, step: float) -> Rect:
    """The paddle after moving down by step, or up if that is negative. It stays on the court."""
    top = clamp(paddle.min.y + step, 10, 380)
    return Rect(paddle.min.x, top, 16, 90)


# Make the paddles and the walls.
you = Rect(40, 195, 16, 90)
computer = Rect(584, 195, 16, 90)
top_wall = Rect(0, -40, 640, 50)
bottom_wall = Rect(0, 470, 640, 50)

# Make the ball. It waits in the middle until it is served.
ball = Circle(Vector2(320, 240), 12)
velocity = Vector2(0, 0)
serve = Vector2(-5, 0.5)

# Start the score.
your_score = 0
computer_score = 0


def tick() -> None:
    global you, computer, velocity, serve, your_score, computer_score
    canvas.clear(PAPER)

    # Move your paddle.
    you = move_paddle(you, arrows().y * 6)

    # The computer chases the ball, but not fast enough to be perfect.
    chase = ball.center.y - computer.center().y
    computer = move_paddle(computer, clamp(chase, -3, 3))

    # Serve, and move the ball.
    if velocity == Vector2(0, 0) and window.is_key_down("space"):
        velocity = serve
        serve = -serve
    ball.center += velocity

    # Push the ball out of whatever it touches, and bounce it.
    for solid in [you, computer, top_wall, bottom_wall]:
        contact = circle_box_contact(ball, solid)
        if contact:
            ball.center += contact.normal * contact.depth
            velocity = bounce(velocity, contact.normal)

            # For fun: the further from a paddle's middle, the steeper the return.
            if solid == you or solid == computer:
                off_centre = ball.center.y - solid.center().y
                velocity = Vector2(7 if velocity.x > 0 else -7, off_centre / 8)

    # A ball that leaves the court goes back to the middle.
    if ball.center.x < 0 or ball.center.x > 640:
        # It is a point for the other side.
        if ball.center.x < 0:
            computer_score += 1
        else:
            your_score += 1

        # Wait for the next serve.
        ball.center = Vector2(320, 240)
        velocity = Vector2(0, 0)

    # Show the score. At five, the next serve starts a new game.
    canvas.text(Vector2(267, 20), f"{your_score} : {computer_score}", 21, INK)
    if your_score == 5 or computer_score == 5:
        words = "You win!" if your_score == 5 else "You lose"
        canvas.text(Vector2(236, 120), words, 21, GREEN)
        if velocity != Vector2(0, 0):
            your_score = 0
            computer_score = 0

    # Draw the paddles and the walls.
    for solid in [you, computer, top_wall, bottom_wall]:
        canvas.rect(solid, True, BLUE)

    # Draw the ball.
    canvas.circle(ball, True, ORANGE)


window.run(tick)
