# expect: too much output
def bounce(*given):
    while True:
        print(given)
