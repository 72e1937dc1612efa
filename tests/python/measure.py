"""Plays each Python game in a real window for five seconds, and prints its ticks a second.
It needs pygame-ce:  xvfb-run -a -s "-screen 0 640x480x24 -noreset" python tests/python/measure.py
"""

import runpy
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from games import LESSONS

from first_contact import window

run = window.run


def run_timed(tick: Callable[[], object]) -> None:
    starts = []

    def timed() -> None:
        starts.append(time.perf_counter())
        tick()
        if len(starts) == 331:
            print(f"{300 / (starts[-1] - starts[30]):.1f} ticks a second")
            sys.exit()

    run(timed)


vars(window).update(run=run_timed)
for game in sorted(LESSONS.glob("*/examples/step-*.py")):
    print(game.name, end=" ")
    with suppress(SystemExit):
        runpy.run_path(str(game))
