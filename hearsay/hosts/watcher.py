"""Which of a project's files have changed, from the system's own file events."""

import os
import posixpath
import re
import stat
import threading
from collections.abc import Callable
from contextlib import suppress

from watchdog import events
from watchdog.observers import Observer
from watchdog.observers.api import BaseObserver
from watchdog.observers.polling import PollingObserver

from hearsay.project.git import prefixes
from hearsay.project.project import Project, is_markdown
from hearsay.project.reads import GIT_STATE, any_folder
from hearsay.project.settings import covers
from hearsay.project.wildcards import patterns_hit

# Reading a file is an event too, and would start the next build.
_WRITES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileDeletedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.DirCreatedEvent,
    events.DirDeletedEvent,
    events.DirMovedEvent,
]
_CLOCK_SLACK = 20_000_000  # nanoseconds: file times come from a coarser clock
_HANDOVER_SECONDS = 2  # for which a replaced watch goes on, to deliver the events that it holds


class Watcher(events.FileSystemEventHandler):
    """Calls `notify` when a file that matters changes. A file that any build used matters, as it may be cached."""

    def __init__(self, project: Project, notify: Callable[[], None]) -> None:
        self.project = project
        self._notify = notify
        self._lock = threading.RLock()
        self._changed: set[str] = set()
        self._taken: set[str] = set()  # the changes that the latest build was told of
        self._used: set[str] = set()
        self._folders_of_used: set[str] = set()
        self._links_to: dict[str, set[str]] = {}  # by real path, the used paths that reach it through a symlink
        self._folders: list[str] = []  # every file in these matters
        self._watches: dict[str, BaseObserver] = {}
        self._patterns: set[str] = set()  # the wildcards among the used paths
        self._renewed: set[str] = set()  # top folders in which a folder came or went
        self._suspects: set[str] = set()  # the words of a failed build's message, some of which may name files
        git_folder = project.git.run("rev-parse", "--absolute-git-dir")
        self._git_folder = os.fsdecode(git_folder).strip() if git_folder else ""

    def follow(self, project: Project, paths: set[str], folders: list[str], since: int, failure: str = "") -> None:
        """Watch what a build used, and the files that its failure names.

        A path that was not watched yet counts as changed if it is newer than `since`.
        """
        new = paths - self._used
        with self._lock:
            self.project, self._folders = project, folders
            self._suspects = {word.rstrip(".") for word in re.findall(r"[\w.+-]+", failure)}
            for path in new | (self._taken & paths):  # a changed path may now be a link to another file
                self._add(path)
        if new or not self._taken.isdisjoint(self._folders_of_used):
            self._watch_folders()
        self._record({path for path in new if self._is_newer(path, since - _CLOCK_SLACK)})

    def take_changes(self) -> set[str]:
        """Call it before a build, which then reads no folder that came unwatched."""
        with self._lock:
            self._taken, self._changed = self._changed, set()
            renewed, self._renewed = self._renewed, set()
        # Before version 7, watchdog does not look into a folder that is moved into a watched one.
        for name in renewed:
            if old := self._watches.pop(os.path.join(self.project.root, name), None):
                handover = threading.Timer(_HANDOVER_SECONDS, old.stop)
                handover.daemon = True
                handover.start()
        if renewed:
            self._watch_folders()
        return self._taken

    def stop(self) -> None:
        for observer in self._watches.values():
            observer.stop()

    def matters(self, path: str) -> bool:
        if path in self._used or any_folder(name := posixpath.basename(path)) in self._used:
            return True
        if name in self._suspects:
            return True
        settings = self.project.settings
        if name.startswith(".") or name.endswith("~") or "__pycache__" in path or covers(settings.exclude, path):
            return name == ".gitignore"
        if is_markdown(path) and covers(settings.library, path):
            return True
        return covers([*self._folders, *settings.glossary, *settings.publish, *settings.functions], path)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        for file in map(os.fsdecode, filter(None, (event.src_path, event.dest_path))):
            if self._git_folder and file.startswith(self._git_folder + os.sep):
                self._record({GIT_STATE} if os.path.basename(file) == "HEAD" else set())
                continue
            path = self.project.path_from_root(file)
            with self._lock:
                paths = {path, *self._links_to.get(path, ())}
                if event.is_directory:
                    self._renewed.add(path.partition("/")[0])
                if event.event_type != events.EVENT_TYPE_MODIFIED:  # a log that grows changes no wildcard's matches
                    for pattern in patterns_hit(self._patterns, [path]):
                        paths.update([pattern], self._links_to.get(pattern, ()))
                if path in self._folders_of_used:  # a folder, or a link to one, came or went with all in it
                    paths.update(used for used in self._used if used.startswith(f"{path}/"))
                    paths.update(*(links for real, links in self._links_to.items() if real.startswith(f"{path}/")))
                # A new folder may bring pages, or the file that a failed build lacked.
                may_bring = event.is_directory and (self._suspects or covers(self.project.settings.library, path))
                paths = {each for each in paths if may_bring or self.matters(each)}
            self._record(paths)

    def _record(self, paths: set[str]) -> None:
        if paths:
            with self._lock:
                self._changed |= paths
            self._notify()

    def _add(self, path: str) -> None:
        self._used.add(path)
        if (real := self.project.tree.real_path(path)) != path:
            self._links_to.setdefault(real, set()).add(path)
        self._folders_of_used.update(prefixes(path)[:-1], prefixes(real)[:-1])
        if "*" in path and not path.startswith(any_folder("")):
            self._patterns.update([path, real])

    def _is_newer(self, path: str, time: int) -> bool:
        """For a wildcard, or a file that is not there, the nearest folder tells whether anything came or went."""
        if path == GIT_STATE or path.startswith(any_folder("")):
            return False
        for nearest in [*reversed(prefixes(path)), *([""] if "*" in path else [])]:
            with suppress(OSError, ValueError):
                status = os.stat(os.path.join(self.project.root, nearest))
                return status.st_ctime_ns >= time and not (nearest == path and stat.S_ISDIR(status.st_mode))
        return False

    def _watch_folders(self) -> None:
        """The root's folders are watched one by one, to leave out those of tools and of unused, ignored data."""
        root = self.project.root
        self._watch(root, recursive=False)
        if self._git_folder:
            self._watch(self._git_folder, recursive=False)
            self._watch(os.path.join(self._git_folder, "logs"), recursive=False)
        names = {entry.name for entry in os.scandir(root) if entry.is_dir(follow_symlinks=False)} - {".git"}
        unwatched = {name for name in names if os.path.join(root, name) not in self._watches}
        ignored = self.project.git.ignored(unwatched - self._folders_of_used)
        for name in unwatched:
            is_tool = name[0] == "." or name == "node_modules" or os.path.exists(f"{root}/{name}/pyvenv.cfg")
            is_wanted = name in self._folders_of_used or any(covers([name], folder) for folder in self._folders)
            if is_wanted or not (is_tool or name in ignored):
                self._watch(os.path.join(root, name), recursive=True)

    def _watch(self, folder: str, *, recursive: bool) -> None:
        """Where the system's limit on watches is reached, the folder is polled."""
        for kind in (Observer, PollingObserver):
            if folder not in self._watches and os.path.isdir(folder):
                with suppress(OSError):
                    observer = kind()
                    observer.schedule(self, folder, recursive=recursive, event_filter=_WRITES)
                    observer.start()
                    self._watches[folder] = observer
