"""The time from a save until `serve` gives the new text."""

import json
import time

import psutil

from tests.benchmarks.site_workload import BUILDERS, PROBE_KEY, report_name, source_name, with_peers
from tests.benchmarks.timing import PROGRAMS, Timing
from tests.hosts.mkdocs.sites import Server

MATERIAL_UP_TO = 100  # reports; it builds the whole site on each save


def of_report(repo, size, *, is_quick):
    return _saves(repo, size, _save_report, is_quick)


def of_source(repo, size, *, is_quick):
    return _saves(repo, size, _save_source, is_quick)


def _saves(repo, size, save, is_quick):
    """One server runs at a time, as an idle one still polls its files."""
    peers = ["Material", "Zensical"] if size <= MATERIAL_UP_TO else ["Zensical"]
    timings = {}
    for name, root in with_peers(repo, size, peers).items():
        folder = root / ("reports" if name == "hearsay" else "docs/reports")
        with Server(root, command=[PROGRAMS / BUILDERS[name], "serve"], patience=300) as server:
            server.wait_for(f"reports/{report_name(size - 1)}/", "Report")
            process = psutil.Process(server.process.pid)
            for count in range(1 if is_quick else 3):
                while process.cpu_percent(interval=0.5) > 50:  # the last save may still be worked on
                    pass
                start = time.perf_counter()
                server.wait_for(*save(folder, count * 37 % size, is_checked=name == "hearsay"))
                timings.setdefault(name, []).append(
                    Timing(time.perf_counter() - start, process.memory_info().rss / 1e6)
                )
    return timings


def _save_report(folder, number, *, is_checked):
    """Returns the URL to wait for, and the text that it must show."""
    with (folder / f"{report_name(number)}.md").open("a") as report:
        report.write("\nJustsaved.\n")
    return f"reports/{report_name(number)}/", "Justsaved"


def _save_source(folder, number, *, is_checked):
    """A peer shows nothing of a source in its pages, so its time is until it serves the new file."""
    file = folder / source_name(number)
    content = json.loads(file.read_text())
    content["holdout"][PROBE_KEY] = 987_654.5
    file.write_text(json.dumps(content, indent=2))
    return f"reports/{report_name(number)}/" if is_checked else f"reports/{source_name(number)}", " 987654.5"
