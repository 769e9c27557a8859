"""What a step of a selector could be: the keys at a place, or the labels in a column."""

from hearsay.sources.catalogue import Catalogue
from hearsay.sources.formats.data_files import DataFile
from hearsay.sources.items import is_record
from hearsay.sources.pointers import Selection
from hearsay.sources.targets import Target, make_target


def keys_at(catalogue: Catalogue, target: Target) -> list[str]:
    """Of the records that a target selects, in each file that it matches."""
    keys: dict[str, None] = {}
    for path in catalogue.tree.matches(target.path):
        file, own = catalogue.file(path), make_target(path, target.selector)
        for record in Selection(file.document(own), own).items.values if isinstance(file, DataFile) else ():
            keys |= dict.fromkeys(record) if is_record(record) else {}
    return list(keys)


def labels_at(catalogue: Catalogue, target: Target, step: str) -> list[str]:
    """The labels that the filter `step=…` can pick."""
    labels, _ = catalogue.labels(make_target(target.path, f"{target.selector}/{step}=*/{step}"))
    return list(dict.fromkeys(labels))
