"""Settings for a process that is ours alone: the command, or one of its workers."""

import atexit
import gc


def collect_garbage_rarely() -> None:
    """Python's collector would walk the libraries' objects again and again, even at exit."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
