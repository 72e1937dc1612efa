"""Plays the lessons' Python games with no window, a tick at a time."""

import sys
from pathlib import Path
from unittest.mock import patch

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
HELPER = LESSONS / "canvas/python/first_contact.py"
sys.path.insert(0, str(HELPER.parent))

import first_contact  # noqa: E402


def example(name):
    [path] = LESSONS.glob(f"*/examples/{name}.py")
    return path


class Game:
    """A file's variables are its attributes. `changes` are edits to its text, as pairs."""

    def __init__(self, name, *changes):
        source = example(name).read_text()
        for old, new in changes:
            assert old in source, old
            source = source.replace(old, new)
        self.clock = 0.0
        with patch.object(first_contact, "_play", lambda tick: setattr(self, "_tick", tick)):
            with patch("time.perf_counter", lambda: self.clock), patch("time.sleep", self._wait):
                exec(source, vars(self))

    def _wait(self, seconds):
        self.clock += seconds

    def hold(self, keys, ticks=1, is_new=True):
        """Returns the words that the last tick wrote."""
        window = first_contact.window
        window._down = set(keys.split())
        window._pressed = window._down if is_new else set()
        for _ in range(ticks):
            self._wait(1 / 60)
            self._tick()
            window._pressed, marks = set(), first_contact.canvas._take()
        return [mark[5] for mark in marks if mark[5]]
