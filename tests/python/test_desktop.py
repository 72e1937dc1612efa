"""Runs each game as the book says, in a real window that fills the screen.
It needs xdotool, ImageMagick and pygame-ce:

xvfb-run -a -s "-screen 0 640x480x24 -noreset" python -m unittest discover tests/python
"""

import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

import pygame
from games import HELPER, LESSONS, example

from first_contact import ORANGE, PURPLE


def xdotool(line):
    return subprocess.run(["xdotool", *line.split()], capture_output=True, timeout=60).stdout


class Desktop(unittest.TestCase):
    def start(self, path):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for file in (path, HELPER):
            shutil.copy(file, folder)
        xdotool("mousemove 140 240")
        self.game = subprocess.Popen(
            [sys.executable, path.name], cwd=folder, stdout=subprocess.DEVNULL
        )
        self.addCleanup(self.game.kill)

    def find(self, colour):
        """The box round everything of this colour, or None."""
        line = "import -silent -window root -depth 8 rgb:-"
        pixels = subprocess.run(line.split(), capture_output=True, timeout=60).stdout
        picture = pygame.image.frombytes(pixels, (640, 480), "RGB")
        mask = pygame.mask.from_threshold(picture, tuple(colour.rgb.to_bytes(3)), (12, 12, 12))
        boxes = mask.get_bounding_rects()
        return boxes[0].unionall(boxes) if boxes else None

    def until(self, colour, is_so=bool):
        end = time.monotonic() + 60
        while not ((box := self.find(colour)) and is_so(box)):
            self.assertLess(time.monotonic(), end, f"it is still at {box}")
        return box

    def escape(self):
        xdotool("key Escape")
        self.assertEqual(self.game.wait(60), 0)

    def test_every_game_draws_and_answers_its_keys_and_ends(self):
        for path in sorted(LESSONS.glob("*/examples/step-*.py")):
            with self.subTest(path.name):
                self.start(path)
                before, key = self.until(ORANGE), "space" if "03" in path.name else "Right"
                xdotool(f"keydown {key}")
                self.until(ORANGE, lambda box, before=before: abs(box.centerx - before.centerx) > 9)
                xdotool(f"keyup {key}")
                self.escape()

    def test_the_beam_follows_the_mouse_as_far_as_the_wall(self):
        self.start(example("step-05"))
        self.until(ORANGE)
        xdotool("mousemove 630 240")
        self.until(PURPLE, lambda beam: abs(beam.right - 480) < 8)
        self.escape()
