"""Work on many pages in two processes."""

import os
import sys
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from hearsay.markdown.page import MARKDOWN_SUFFIXES

Result = TypeVar("Result")
Progress = Callable[[list[str]], Iterable[str]]

FEWEST_PAGES = 100  # below that, a second process saves less than it costs


def in_halves(work: Callable[[Iterable[str]], Result], paths: list[str], progress: Progress = iter) -> list[Result]:
    """The result of `work` for each half of the paths, or for all where one process is better. It must pickle.

    There are never more than two, as each parses the sources for itself. Glossary files stay in this process.
    """
    pages = sum(path.lower().endswith(MARKDOWN_SUFFIXES) for path in paths)
    if pages < FEWEST_PAGES or not _can_fork():
        return [work(progress(paths))]
    import pickle

    first, second = paths[: pages // 2], paths[pages // 2 :]
    reader, writer = os.pipe()
    sys.stdout.flush()
    # `multiprocessing` takes as long to import as a hundred pages take to check.
    if (child := os.fork()) == 0:
        try:
            os.close(reader)
            with open(writer, "wb") as pipe:
                pipe.write(pickle.dumps(work(first)))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader, "rb") as pipe:
        own, theirs = work(progress(second)), pipe.read()
    # Whatever stopped the other process shows when its half is done here.
    return [work(progress(first)) if os.waitpid(child, 0)[1] else pickle.loads(theirs), own]


def _can_fork() -> bool:
    """On macOS, and beside other threads, a forked process may crash or hang."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1 and threading.active_count() == 1
