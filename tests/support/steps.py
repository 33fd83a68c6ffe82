"""Work that is done a slice at a time."""


def finished(steps):
    """What the generator returns."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value
