# expect: raised an error
import time


def circles_overlap(a, b):
    time.sleep(1)
