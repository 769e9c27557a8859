"""Entries of a lock of format 1, under the keys that are asked for now."""

from contextlib import suppress

from hearsay.check.lock.file import Entry, Key, with_bulk
from hearsay.check.lock.values import decoded, encoded
from hearsay.core.findings import Problem
from hearsay.project.trees import Tree

_HISTOGRAM_FIELDS = ("low", "high", "negative_bins", "positive_bins")


def migrated(entries: dict[Key, Entry], tree: Tree) -> dict[Key, Entry]:
    added = []
    for key, entry in entries.items():
        if key.view == "derived value":  # a fence's constant, which now shares a citation's entry
            added.append(entry._replace(key=key._replace(view="")))
        elif key.view == "derived sample of 200 points":  # a chart's, of which a histogram now takes only the bins
            bins = entry._replace(key=key._replace(view="derived histograms"))
            with suppress(Problem):  # a missing bulk file is reported at the chart
                sample = decoded(with_bulk(entry, tree).value)
                if isinstance(sample, dict):
                    bins = bins._replace(value=encoded({name: sample[name] for name in _HISTOGRAM_FIELDS}), bulk="")
            added.append(bins)
    return {entry.key: entry for entry in added} | entries
