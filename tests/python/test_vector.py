"""Compares vector.py with pygame-ce."""

import copy
import itertools
import math
import operator
import unittest
from fractions import Fraction

import games  # noqa: F401 (it puts vector.py on the path)
import pygame.math

import vector

PLAIN = [(0, 0), (3, 4), (-0.1, 0.7), (1, 0), (-250.5, 1 / 3)]
NEARLY = [(1e-7, 0), (3.0000001, 4), (1e-4, -1e-4)]
VECTORS = [{"vector": pair} for pair in PLAIN + NEARLY]
NUMBERS = [0, 1, -1, 0.25, 3, 0.1, 90, -90, 180, 450, 90.00001, 33.3, math.pi, True, Fraction(1, 3)]
OTHERS = [(1, 2), [0.5, -3], (1, 2, 3), "ab", None]
THINGS = VECTORS + NUMBERS + OTHERS
OPERATORS = (
    "add sub mul truediv floordiv iadd isub imul itruediv ifloordiv eq ne lt contains getitem"
)


def outcome(kind, action, *arguments):
    """What comes back, or the error's type, and what has become of the arguments."""
    made = [kind(*it["vector"]) if isinstance(it, dict) else it for it in arguments]

    def plain(thing):
        if isinstance(thing, kind):
            return type(thing) is kind, thing.x, thing.y, [thing is it for it in made]
        return type(thing), thing

    try:
        result = plain(action(*made))
    except (TypeError, ValueError):
        # pygame gives either for an argument of the wrong kind.
        return "refused", []
    except Exception as error:
        return type(error), []
    return result, [plain(it) for it in made]


class LikePygame(unittest.TestCase):
    def compare(self, name, action, *lists):
        both = (vector.Vector2, pygame.math.Vector2)
        unlike = []
        for arguments in itertools.product(*lists):
            ours, theirs = (outcome(kind, action, *arguments) for kind in both)
            if ours != theirs:
                unlike.append(f"{arguments}: {ours[0]}, not {theirs[0]}")
        with self.subTest(name):
            self.assertFalse(unlike, f"{len(unlike)} differ:\n" + "\n".join(unlike[:4]))

    def test_every_public_name(self):
        for name in [name for name in dir(vector.Vector2) if not name.startswith("_")]:
            get = operator.attrgetter(name)
            if callable(get(vector.Vector2())):
                for rest in ([], [THINGS], [THINGS, THINGS]):
                    self.compare(name, lambda it, *rest, get=get: get(it)(*rest), VECTORS, *rest)
            else:
                self.compare(name, get, VECTORS)
                self.compare(f"{name} =", setattr, VECTORS, [name], THINGS)

    def test_operators_on_either_side(self):
        for name in OPERATORS.split():
            self.compare(name, getattr(operator, name), VECTORS, THINGS)
            self.compare(f"{name}, reversed", getattr(operator, name), NUMBERS + OTHERS, VECTORS)
        self.compare("setitem", operator.setitem, VECTORS, [0, 1, -1, 2, slice(None)], THINGS)
        self.compare("slice", operator.getitem, VECTORS, [slice(None, None, -1)])

    def test_built_in_functions(self):
        built_in = [repr, str, len, bool, list, hash, abs, round, sum, max]
        for action in [*built_in, operator.neg, operator.pos, copy.copy, copy.deepcopy]:
            self.compare(str(action), action, VECTORS)
        self.compare("round/1", round, VECTORS, [1])

    def test_making_one(self):
        for rest in ([], [THINGS], [THINGS, THINGS]):
            self.compare("Vector2", lambda it, *rest: type(it)(*rest), VECTORS[:1], *rest)
        self.compare("keywords", lambda it: type(it)(y=2, x=1), VECTORS[:1])

    def test_clamp(self):
        for numbers in itertools.product([-1, 0.5, 2], repeat=3):
            self.assertEqual(vector.clamp(*numbers), pygame.math.clamp(*numbers))
