"""What Parquet and Excel share: they have no lines, and each needs an optional library."""

from collections.abc import Iterator
from contextlib import contextmanager

from hearsay.core.findings import Place, Problem
from hearsay.core.lines import Lines
from hearsay.sources.formats.data_files import DataFile


class BinaryFile(DataFile):
    @property
    def lines(self) -> Lines:
        self.content()  # a missing file is the first thing to report
        raise Problem("bad-selector", f"`{self.path}` has no lines", self.selector_help)


@contextmanager
def needs(path: str, library: str, extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        message = f"reading `{path}` needs {library}, which is not installed"
        raise Problem("bad-source", message, f"run `pip install 'mkdocs-hearsay[{extra}]'`", Place(path)) from None
