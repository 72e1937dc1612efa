"""Runs a pupil's function, in the page and for the command. python.js calls it.

It judges nothing. src/reply.rs describes the lines that it answers with.
"""

import gc
import io
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from types import CodeType, ModuleType
from typing import Any, NoReturn

import vector

# Loops and calls are counted, not timed, so that every computer gives the same mark.
# Right answers take a few hundred turns on a case. A crowd is allowed more.
TURNS_FOR_A_CASE = 100_000
TURNS_FOR_EACH_WORD = 10
TURNS_FOR_A_BATCH = 3_000_000
MOST_LETTERS = 20_000
# An exercise has no window, so it gets only these of first_contact.py's names.
SHAPES = ("Vector2", "Rect", "Circle", "Segment", "Contact", "Hit")
# In a broad phase, calls to these are counted.
PAIR_TESTS = ("circles_overlap", "boxes_overlap")
# These are imported before the snapshot is made, since each would take a while to compile.
EVERYDAY = "bisect copy dataclasses decimal enum fractions heapq operator statistics string typing"
COUNTER = sys.monitoring.PROFILER_ID
JUMP, CALL = sys.monitoring.events.JUMP, sys.monitoring.events.PY_START


def module(name: str, **contents: object) -> ModuleType:
    made = sys.modules[name] = ModuleType(name)
    vars(made).update(contents)
    return made


sys.modules["pygame.math"] = vector
module("pygame", Vector2=vector.Vector2, math=vector, __path__=[])
shapes, words = import_module("first_contact"), import_module("words")
# For each exercise, its function's name and the code that it may call.
exercises: dict[str, tuple[str, list[CodeType]]] = {}


class Endless(BaseException):
    """Too many turns. It holds the line of the loop or function that took the last."""


class Flood(BaseException):
    """Too much has been printed."""


class Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_LETTERS + 1 - self.tell())])
        if self.tell() > MOST_LETTERS:
            raise Flood
        return len(text)


def prepare(course: list[list[str]]) -> None:
    """Takes each exercise's name, function, given code and lent code, in the course's order."""
    earlier: list[CodeType] = []
    for name, function, given, lent in course:
        earlier.append(compile(given, "first_contact.py", "exec"))
        exercises[name] = function, earlier.copy()
        earlier.append(compile(lent, "first_contact.py", "exec"))
    for name in EVERYDAY.split():
        import_module(name)
    sys.monitoring.use_tool_id(COUNTER, "coach")
    time.sleep = no_sleep
    gc.freeze()


def no_sleep(*_: object) -> NoReturn:
    raise RuntimeError("take out sleep: the function is called hundreds of times, and cannot wait")


def no_input(*_: object) -> NoReturn:
    raise RuntimeError("nobody can type here: the function gets all it needs as arguments")


def public(of: ModuleType) -> dict[str, Any]:
    return {name: thing for name, thing in vars(of).items() if not name.startswith("_")}


def within(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from within(constant)


class Run:
    """One pupil's file, and what it has done on the case in hand."""

    def __init__(self, exercise: str, source: str) -> None:
        self.file, self.fault, self.output = exercise + ".py", "", Printed()
        function, lent = exercises[exercise]
        library = module("first_contact", **{name: getattr(shapes, name) for name in SHAPES})
        for code in lent:
            exec(code, vars(library))
        names = public(library)
        names.pop(function, None)
        names.update({name: self.counted(names[name]) for name in PAIR_TESTS if name in names})
        module("first_contact", **names)
        pupil = module("pupil", input=no_input, **names)

        random.seed(0)
        sys.setrecursionlimit(1000)
        sys.monitoring.register_callback(COUNTER, JUMP, self.turn)
        sys.monitoring.register_callback(COUNTER, CALL, self.turn)
        self.start_batch()
        self.start_case(0)
        try:
            code = compile(source, self.file, "exec")
            for part in within(code):
                sys.monitoring.set_local_events(COUNTER, part, JUMP | CALL)
            exec(code, vars(pupil))
            self.function: Any = getattr(pupil, function, None)
            if not callable(self.function):
                self.fault = f"broken 0 There is no function called {function}."
        except BaseException as error:
            self.fault = self.explain(error, "broken")

    def start_batch(self) -> None:
        self.turns, self.later_turns = 0, TURNS_FOR_A_BATCH

    def start_case(self, size: int) -> None:
        left = self.turns + self.later_turns
        self.turns = min(left, TURNS_FOR_A_CASE + TURNS_FOR_EACH_WORD * size)
        self.later_turns = left - self.turns
        self.tests = 0
        if self.output.closed or self.output.tell():
            self.output = Printed()
        sys.stdout = sys.stderr = self.output

    def counted(self, test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
        def counting(a: object, b: object) -> bool:
            self.tests += 1
            return test(a, b)

        return counting

    def turn(self, code: CodeType, start: int, end: int = 0) -> object:
        """Python calls this at each jump and each call in the pupil's file."""
        if end > start:
            return sys.monitoring.DISABLE
        self.turns -= 1
        if self.turns < 0:
            lines = [line for low, high, line in code.co_lines() if high > end and line]
            raise Endless(lines[0] if end else code.co_firstlineno)
        return None

    def answer(self, case: str) -> str:
        if self.fault:
            return self.fault
        try:
            parts = case.split()
            self.start_case(len(parts))
            answer = words.write(self.function(*words.read(iter(parts).__next__)))
            # A bare `except` may have caught the news.
            return "slow 0 " if self.turns < 0 else f"ok {self.tests} {answer}"
        except BaseException as error:
            return self.explain(error, "error")

    def printed(self) -> str:
        return "" if self.output.closed else self.output.getvalue()

    def explain(self, error: BaseException, otherwise: str) -> str:
        """The line that says why it stopped, and where in the pupil's file."""
        if isinstance(error, Endless):
            return f"slow {error} "
        frames = traceback.walk_tb(error.__traceback__)
        lines = [0, *[line for frame, line in frames if frame.f_code.co_filename == self.file]]
        if isinstance(error, Flood):
            return f"flood {lines[-1]} "
        # Python may only notice as it calls `turn`, and then reports it as another error's cause.
        if MemoryError in (type(error), type(error.__cause__)):
            return f"memory {lines[-1]} "
        if isinstance(error, RecursionError) and len(lines) > 2:
            lines.pop()  # The last call had only just begun.
        if isinstance(error, SyntaxError) and error.filename == self.file:
            lines.append(error.lineno or 0)
            message = f"{type(error).__name__}: {error.msg}"
        else:
            # This way brings Python's "Did you mean…?" with it.
            whole = traceback.TracebackException.from_exception(error, limit=0)
            message = " ".join(whole.format_exception_only())
        return f"{otherwise} {lines[-1]} {' '.join(message.split())[:500]}"
