"""Runs a game in the page, in the place of first_contact.py's window. python-worker.js calls it.

Each call answers in JSON, with the Report that game-run.js describes.
"""

import io
import json
import random
import sys
import time
import traceback
from collections.abc import Callable
from types import CodeType
from typing import Any, NoReturn

import first_contact
from driver import COUNTER, JUMP, module, within
from first_contact import canvas, window

FILE = "my-game.py"
# Seconds for one tick. The page ends whatever this cannot, a little later.
LONGEST_TICK = 3.0
# For this much longer the loops are watched, to find the outermost one that is going round.
WATCH = 0.3
MOST_LETTERS = 2000
ENDLESS = "This loop never ends, or takes too long. A tick must finish before it can be shown."


class Started(BaseException):
    """The file has got as far as window.run."""


class Endless(BaseException):
    """It holds the loop's line."""


class Printed(io.TextIOBase):
    """Keeps only the end of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text)[-MOST_LETTERS:]
        return len(text)


def no_input(*_: object) -> NoReturn:
    raise RuntimeError("a game cannot wait for typing: use window.is_key_down")


class Game:
    def __init__(self) -> None:
        self.function: Callable[[], object] = lambda: None
        self.deadline = 0.0
        # The depth of calls, and the line, of each loop that is still going after the deadline.
        self.loops: set[tuple[int, int]] = set()
        sys.stdout = sys.stderr = self.printed = Printed()
        sys.monitoring.register_callback(COUNTER, JUMP, self.jump)
        vars(first_contact).update(_play=self.play)
        vars(time).update(sleep=self.sleep)
        # Every Python here starts from the same snapshot.
        random.seed(time.time_ns())

    def start(self, source: str) -> str:
        def run_file() -> None:
            code = compile(source, FILE, "exec")
            for part in within(code):
                sys.monitoring.set_local_events(COUNTER, part, JUMP)
            try:
                exec(code, vars(module("__main__", input=no_input)))
            except Started:
                return
            raise RuntimeError("the game never starts. Its last line must be window.run(tick)")

        return self.report(run_file)

    def tick(self, given: str) -> str:
        hands = json.loads(given)
        window._down, window._pressed = set(hands["down"]), set(hands["pressed"])
        window._mouse = hands["mouse"]
        return self.report(self.function)

    def play(self, function: Callable[[], object]) -> NoReturn:
        self.function = function
        raise Started

    def sleep(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        if end > self.deadline:
            raise RuntimeError(f"a tick may not take over {LONGEST_TICK:g} seconds, even asleep")
        while time.perf_counter() < end:
            pass

    def jump(self, code: CodeType, start: int, end: int) -> object:
        """Python calls this at each jump in the game's file. A jump backwards is a loop."""
        if end > start:
            return sys.monitoring.DISABLE
        late = time.perf_counter() - self.deadline
        if late > 0:
            line = next(line for _, high, line in code.co_lines() if high > end and line)
            self.loops.add((len(list(traceback.walk_stack(sys._getframe()))), line))
            if late > WATCH:
                raise Endless(min(self.loops)[1])
        return None

    def report(self, work: Callable[[], object]) -> str:
        self.deadline, self.loops, self.printed.text = time.perf_counter() + LONGEST_TICK, set(), ""
        report: dict[str, Any]
        try:
            work()
            report = {"marks": canvas._take(), "keys": sorted(window._asked)}
        except SystemExit:
            report = {"marks": canvas._take(), "ended": True}
        except BaseException as error:
            report = explain(error)
        return json.dumps({**report, "printed": self.printed.text})


def explain(error: BaseException) -> dict[str, Any]:
    """What went wrong, and the last line of the game's own that was running."""
    if isinstance(error, Endless):
        return {"line": error.args[0], "fault": ENDLESS}
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"line": error.lineno, "fault": f"{type(error).__name__}: {error.msg}"}
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    fault = " ".join(traceback.TracebackException.from_exception(error).format_exception_only())
    if isinstance(error, Started):
        fault = "window.run belongs at the left edge, outside every function that it calls."
    if isinstance(error, UnboundLocalError):
        fault += " To change a variable from outside the function, name it in a global line."
    return {"line": lines[-1] if lines else 0, "fault": " ".join(fault.split())[:500]}
