"""Use the second core."""

import os
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import BinaryIO, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

FEWEST_PAGES = 100  # below that, a second process saves less than it costs
_PIPE_BYTES = 2**20


def can_fork() -> bool:
    """On macOS, and beside other threads, a forked process may crash or hang."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1 and threading.active_count() == 1


def is_worth_forking(pages: int) -> bool:
    return pages >= FEWEST_PAGES and can_fork()


def forked(results: Iterable[Result]) -> Iterator[Result]:
    """Runs a lazy iterable in a second process, from now on. Its items must pickle.

    They end early if that process fails. The caller then does the work itself, which shows what went wrong.
    """
    import fcntl
    import pickle
    import signal

    reader, writer = os.pipe()
    with suppress(OSError):  # with more room in the pipe, it gets further ahead
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    sys.stdout.flush()
    # `multiprocessing` takes as long to import as a hundred pages take to check.
    if (child := os.fork()) == 0:
        try:
            os.close(reader)
            with open(writer, "wb") as pipe:
                for result in results:
                    pickle.dump(result, pipe)
                    pipe.flush()
        finally:
            os._exit(0)
    os.close(writer)

    def received(pipe: BinaryIO) -> Iterator[Result]:
        try:
            with pipe, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    yield pickle.load(pipe)
        finally:
            os.kill(child, signal.SIGKILL)  # it is still at work if the rest is not wanted
            os.waitpid(child, 0)

    return received(open(reader, "rb"))


def shared_map(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """Two processes work from both ends until they meet, so neither waits long for the other."""
    import mmap

    is_taken = mmap.mmap(-1, len(items))  # both see it. Where both take one item, it is only done twice

    def share(indices: Iterable[int]) -> dict[int, Result]:
        done = {}
        for index in takewhile(lambda index: not is_taken[index], indices):
            is_taken[index] = True
            done[index] = work(items[index])
        return done

    theirs = forked(map(share, [range(len(items))]))
    done = share(reversed(range(len(items))))
    done |= next(theirs, {})
    return [done.pop(index) if index in done else work(item) for index, item in enumerate(items)]
