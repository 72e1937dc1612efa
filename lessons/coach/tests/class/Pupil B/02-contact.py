# expect: did not finish
def circle_contact(a, b):
    while True:
        try:
            a.radius += 1
        except:
            pass
