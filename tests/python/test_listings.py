"""The Python listings give the numbers that the chapters work out by hand."""

import ast
import random
import unittest

from games import LESSONS, Game

from first_contact import Circle, Contact, Hit, Rect, Segment
from first_contact import Vector2 as V


def segment(*numbers):
    return Segment(V(numbers[:2]), V(numbers[2:]))


class Listings(unittest.TestCase):
    def test_a_restated_function_is_the_same_word_for_word(self):
        first, repeats = {}, 0
        for path in sorted(LESSONS.glob("0*/examples/*.py")):
            for item in ast.parse(path.read_text()).body:
                if isinstance(item, ast.FunctionDef) and item.name not in ("tick", "frame"):
                    repeats += item.name in first
                    self.assertEqual(first.setdefault(item.name, ast.dump(item)), ast.dump(item))
        self.assertGreater(repeats, 10)

    def test_boxes(self):
        game, more, choose = Game("step-01"), Game("listings-01"), random.Random(1).randrange
        for _ in range(500):
            a, b = ([choose(6) for _ in range(4)] for _ in "ab")
            on_x, on_y = (
                any(b[i] <= at <= b[i] + b[i + 2] for at in range(a[i], a[i] + a[i + 2] + 1))
                for i in (0, 1)
            )
            self.assertEqual(more.intervals_overlap(a[0], a[0] + a[2], b[0], b[0] + b[2]), on_x)
            self.assertEqual(more.no_gap(Rect(*a), Rect(*b)), on_x and on_y)
            self.assertEqual(game.boxes_overlap(Rect(*a), Rect(*b)), on_x and on_y)
        self.assertEqual(game.box_contact(Rect(2, 2, 6, 4), Rect(6, 3, 6, 6)), Contact((-1, 0), 2))
        self.assertEqual(game.box_contact(Rect(4, 2, 6, 4), Rect(6, 3, 6, 6)), Contact((0, -1), 3))
        self.assertTrue(more.corner_inside(Rect(0, 0, 9, 9), Rect(4, 4, 1, 1)))
        self.assertFalse(more.corner_inside(Rect(0, 4, 9, 1), Rect(4, 0, 1, 9)))

    def test_circles(self):
        game, more, b = Game("step-02"), Game("listings-02"), Circle(V(5, 6), 4)
        for radius, touches in [(0.9, False), (1, True), (2, True), (3, True)]:
            a = Circle(V(9, 3), radius)
            self.assertEqual(game.circles_overlap(a, b), touches)
            self.assertEqual(more.overlap_with_root(a, b), touches)
            self.assertEqual(more.squares_added(a, b), radius == 3)
        self.assertEqual(game.circle_contact(Circle(V(9, 3), 2), b), Contact((0.8, -0.6), 1))

    def test_a_ball_and_a_box(self):
        game, more, box = Game("step-03"), Game("listings-03"), Rect(0, 0, 10, 10)
        self.assertEqual(game.nearest_point(V(14, 6), box), (10, 6))
        touching, clear = Circle(V(-3, -4), 5), Circle(V(-4, -4), 5)
        self.assertEqual(game.circle_box_contact(touching, box), Contact((-0.6, -0.8), 0))
        self.assertIsNone(game.circle_box_contact(clear, box))
        self.assertTrue(more.ball_as_a_box(clear, box))
        self.assertFalse(more.ball_as_a_box(Circle(V(-6, 0), 5), box))
        self.assertEqual(game.bounce(V(3, 2), V(0, -1)), (3, -2))
        self.assertEqual(game.bounce(V(2, 5), V(1, 0)), (2, 5))
        self.assertEqual(more.flip(V(2, 5)), (-2, 5))

    def test_tunnelling(self):
        more, box, walls = Game("listings-04"), Rect(0, 0, 1, 1), [Rect(5, -5, 1, 10)]
        self.assertEqual(more.move_if_clear(box, V(10, 0), walls).min, (10, 0))
        self.assertEqual(more.substeps_needed(V(10, 0), 2), 6)
        self.assertEqual(more.move_in_substeps(box, V(10, 0), walls, 6).min, (10 / 3, 0))

    def test_segments(self):
        game, more = Game("step-05"), Game("listings-05")
        path, wall, short = segment(2, 4, 10, 4), segment(6, 8, 8, 0), segment(6, 8, 6.5, 6)
        self.assertEqual([game.side(wall, path.start), game.side(wall, path.end)], [-40, 24])
        hit = game.nearest_hit(path, [segment(9, 0, 9, 9), short, wall])
        self.assertEqual(hit, Hit(0.625, V(-8, -2) / 68**0.5))
        self.assertEqual(game.slide(V(0, 0), V(6, 4), [segment(3, -9, 3, 9)]), (2.99, 4))
        self.assertEqual([more.usual_formula(path, it) for it in (wall, short)], [0.625, None])
        self.assertTrue(more.changes_side(path, short))

    def test_the_usual_formula_leaks_at_a_joint_in_python_too(self):
        game, more, near = Game("step-05"), Game("listings-05"), random.Random(1).uniform
        leaks = 0
        for _ in range(2000):
            joint, way = V(near(0, 9), near(0, 9)), V(near(5, 9), near(-1, 1))
            path = Segment(joint - way, joint + way)
            walls = [Segment(V(near(0, 9), -40), joint), Segment(joint, V(near(0, 9), 50))]
            leaks += all(more.usual_formula(path, wall) is None for wall in walls)
            self.assertIsNotNone(game.nearest_hit(path, walls))
        self.assertGreater(leaks, 0)

    def test_sweeps(self):
        more, ball, box = Game("listings-07"), Circle(V(0, 0), 5), Rect(14, 3, 8, 6)
        grown = more.grow(Rect(6, 4, 4, 2), V(2, 2))
        self.assertEqual(more.sweep_point(V(1, 1), V(10, 8), grown), Hit(0.4, (-1, 0)))
        self.assertEqual(more.sweep_point(V(1, 1), V(10, 4), grown), Hit(0.5, (0, -1)))
        self.assertEqual(more.sweep_circle(ball, V(20, 0), box), Hit(0.5, (-0.8, -0.6)))
        self.assertAlmostEqual(more.sweep_corner(ball, V(16, 12), V(9.4, 10.8)).time, 0.5)
        self.assertIsNone(more.sweep_circle(ball, V(0, 0), box))
        self.assertEqual(more.square_corners(ball, V(20, 0), box).time, 0.45)
        walls = [Rect(-65, -50, 10, 100), Rect(55, -50, 10, 100)]
        center, velocity = more.move_ball(ball, V(400, 0), walls)
        self.assertLess(center.length(), 0.05)
        self.assertEqual(velocity, (400, 0))

    def test_a_box_lands_on_a_slope_and_a_ledge_fools_the_middle_of_its_feet(self):
        game, slope = Game("step-13"), [V(0, 30), V(40, 0), V(40, 30)]
        self.assertEqual(game.sweep_box(Rect(16, 1, 4, 4), V(0, 20), slope), Hit(0.5, (-0.6, -0.8)))
        self.assertIsNone(game.sweep_box(Rect(16, 1, 4, 4), V(8, -6), slope))
        self.assertEqual(game.sweep_box(Rect(30, 20, 4, 4), V(0, 5), slope), Hit(0, (0, -1)))
        wrong = Game("listings-13").middle_is_on_ground
        answers = [wrong(Rect(x, -4, 4, 4), lambda at: at.x < 10 and at.y > 0) for x in (5, 9)]
        self.assertEqual(answers, [True, False])
