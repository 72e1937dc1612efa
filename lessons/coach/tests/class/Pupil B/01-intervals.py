# expect: does not compile
def intervals_overlap(a_min, a_max, b_min, b_max)
    return True
