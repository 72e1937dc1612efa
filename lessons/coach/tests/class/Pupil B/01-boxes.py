# expect: wrong: one axis only
def boxes_overlap(a, b):
    print(a)
    return a.min.x <= b.max.x and b.min.x <= a.max.x
