# expect: pass
from math import *


def circles_overlap(a, b):
    return dist(a.center, b.center) <= fsum([a.radius, b.radius])
