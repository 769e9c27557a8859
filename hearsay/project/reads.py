"""The paths that the running computation has asked for, there or not. Its result stands until one of them changes."""

from contextvars import ContextVar

GIT_STATE = ".git"  # stands for git's answers about commits

asked: ContextVar[set[str] | None] = ContextVar("asked", default=None)


def note(path: str) -> None:
    if (paths := asked.get()) is not None:
        paths.add(path)


def any_folder(name: str) -> str:
    """Stands for every file of this name, in any folder."""
    return f"**/{name}"
