# expect: pass
def boxes_overlap(a, b):
    on_x = (a.min.x <= b.max.x) & (b.min.x <= a.max.x)
    on_x &= a.min.y <= b.max.y
    return on_x & (b.min.y <= a.max.y)
