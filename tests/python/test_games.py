"""Each Python game does what its chapter says, and so do the things to try."""

import random
import unittest

from games import Game, example

SLANTS = ["left", "right", "up", "down", "left up", "left down", "right up", "right down"]


def escapes(game, dashes):
    """A hero who has left the cell is soon far from it."""
    choose = random.Random(1).choice
    for _ in range(dashes):
        game.hold(choose(SLANTS) + choose([" space", " space s", ""]), 3)
        if not (40 <= game.hero.x <= 620 and 40 <= game.hero.y <= 440):
            return True
    return False


class Games(unittest.TestCase):
    def test_the_parcel_breaks_on_a_wall_and_can_be_delivered(self):
        game = Game("step-01")
        game.hold("right", 80)
        self.assertEqual((game.hero.max.x, game.parcel.min.x), (259, 120))
        game = Game("step-01")
        route = "up 15,right 21,down 60,left 21,down 15,right 73,down 15,right 9,up 70"
        for key, ticks in map(str.split, f"{route},down 2,left 15,up 9".split(",")):
            game.hold(key, int(ticks))
        self.assertEqual(game.hold("right", 50), ["Delivered!"])

    def test_marbles_are_shoved_off_and_a_heap_bursts_into_a_line(self):
        game = Game("step-02")
        self.assertEqual(game.hold("", 60), ["16 left, 1 s"])
        game.hold("right", 110)
        self.assertLess(int(game.hold("left up", 30)[0].split()[0]), 16)
        heap = Game("step-02", ("44 *", "0 *"))
        heap.hold("", 60)
        self.assertEqual({marble.center.x for marble in heap.marbles}, {254})
        self.assertEqual(len({marble.center.y for marble in heap.marbles}), 16)
        with self.assertRaises(ZeroDivisionError):
            Game("step-02", ("44 *", "0 *"), ("distance == 0", "False")).hold("")

    def test_pong_returns_a_serve_and_somebody_wins(self):
        game = Game("step-03")
        game.hold("space", 60)
        self.assertEqual(game.velocity.x, 7)
        words = [word for _ in range(5000) for word in game.hold("space up")]
        self.assertIn("You lose", words)

    def test_a_serve_of_50_goes_through_the_paddle_until_the_ball_is_swept(self):
        fast = ("Vector2(-5, 0.5)", "Vector2(-50, 0.5)")
        game = Game("step-03", fast)
        game.hold("space", 8)
        self.assertEqual(game.computer_score, 1)
        swept = "ball.center, velocity = move_ball(ball, velocity, "
        swept += "[you, computer, top_wall, bottom_wall])"
        functions = ("from first_contact import *", example("listings-07").read_text())
        game = Game("step-03", fast, ("ball.center += velocity", swept), functions)
        game.hold("space", 20)
        self.assertEqual((game.your_score, game.computer_score, game.velocity.x), (0, 0, -50))

    def test_the_dot_sticks_until_it_can_slide_to_a_coin(self):
        game = Game("step-05", ("rest = along * rest.dot(along) * (1 - hit.time)", "pass"))
        self.assertIn("Coins left: 8", game.hold("left", 200))
        self.assertAlmostEqual(game.hero.y, 240, delta=5)
        self.assertIn("Coins left: 7", Game("step-05").hold("left", 200))

    def test_only_slow_frames_with_no_fixed_timestep_rob_the_vault(self):
        game = Game("step-04")
        game.hold("right", 90)
        game.hold("f")
        game.hold("right s", 20)
        self.assertAlmostEqual(game.runner.center.x, 290)
        game.hold("f")
        self.assertIn("Robbed!", game.hold("right s", 4))
        for speed, is_in in [(590, False), (900, True)]:
            game = Game("step-04", ("* 240", f"* {speed}"), ("fixed = False", "fixed = True"))
            self.assertEqual(any("Robbed!" in game.hold("right") for _ in range(60)), is_in)

    def test_nobody_leaves_the_cell_until_the_skin_or_its_test_is_taken_out(self):
        self.assertFalse(escapes(Game("step-05"), 1500))
        self.assertTrue(escapes(Game("step-05", ("SKIN = 0.01", "SKIN = 0")), 1500))
        untested = ("nearest_hit(Segment(position, stop), walls) is None", "True")
        self.assertTrue(escapes(Game("step-05", untested), 1500))

    def test_the_platformer_runs_over_seams_at_any_speed_and_jumps_138(self):
        game = Game("step-07")
        self.assertEqual(game.hold("", 30), ["Coins left: 8"])
        self.assertEqual(game.hold("right", 160), ["Coins left: 6"])
        self.assertLess(game.hero.distance_to((588, 424)), 0.1)
        game.hold("left", 56)
        game.hold("up", 24)
        self.assertAlmostEqual(424 - game.hero.y, 138, 1)
        fast = Game("step-07", ("= 3 if", "= 300 if"))
        fast.hold("", 30)
        fast.hold("right", 2)
        self.assertAlmostEqual(fast.hero.x, 588, 1)

    def test_the_flag_can_be_reached_by_the_ferry_the_kerb_the_shelves_and_the_lift(self):
        game = Game("step-13")

        def hold(keys, until):
            game.hold(keys)
            for _ in range(400):
                if until(*game.hero.body.center()):
                    return
                game.hold(keys, is_new=False)
            self.fail(f"{keys}: stuck at {game.hero}")

        def is_on(floor):
            return game.hero.stands and abs(game.hero.body.max.y - floor) < 0.1

        hold("right", lambda x, y: x > 240)
        hold("", lambda x, y: game.ticks % 200 == 190)
        hold("right", lambda x, y: x > 300)
        hold("", lambda x, y: x > 385)
        hold("right", lambda x, y: x > 595)
        for shelf in [380, 325, 270]:
            hold("up", lambda x, y, shelf=shelf: is_on(shelf))
        hold("left", lambda x, y: x < 145)
        hold("", lambda x, y: game.ticks % 200 == 195)
        hold("left", lambda x, y: x < 105)
        hold("", lambda x, y: y < 118)
        for edge, ledge in [(245, 105), (400, 90)]:
            hold("right", lambda x, y, edge=edge: x > edge)
            hold("right up", lambda x, y, ledge=ledge: is_on(ledge))
        self.assertEqual(game.hold("right", 60), ["You win!"])

    def test_the_climber_keeps_x_on_the_hill_and_can_be_taught_to_hop_and_to_drop(self):
        hop = 'if not window.is_key_down("up"): hero.speed_y = max(hero.speed_y, -4.5)'
        drop = 'if window.is_key_down("down"): go(hero.body, Vector2(0, 1), solids[: ferry - 3])'
        game = Game("step-13", ("# Move the hero.", f"{hop}\n    {drop}\n    #"))
        game.hold("", 30)
        for _ in range(55):
            game.hold("right")
            self.assertTrue(game.hero.stands)
        game.hold("", 30)
        self.assertAlmostEqual(game.hero.body.min.x, 22 + 55 * 3, delta=0.5)
        game.hero.body = game.Rect(580, 400, 16, 24)
        for keys, ticks, floor in [
            ("", 20, 435),
            ("up", 1, 435),
            ("up", 30, 380),
            ("down", 5, 435),
        ]:
            game.hold(keys, ticks)
            game.hold("", 40)
            self.assertAlmostEqual(game.hero.body.max.y, floor, 1)
