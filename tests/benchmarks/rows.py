"""What is timed: each workload with its sizes and its rows. A row gives the timings of hearsay and of its peers."""

import shlex
import shutil
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tests.benchmarks import saves, scoring, site_workload, workloads
from tests.benchmarks.timing import in_turn, run_command


class Workload(NamedTuple):
    lay_out: Callable
    sizes: list[int]
    rows: dict[str, Callable]


def cold(line, root):
    for name in ("site", "export", ".cache"):
        shutil.rmtree(root / name, ignore_errors=True)
    return run_command(shlex.split(line), root)


def command(line, before=lambda _: None, **peers):
    """`before` prepares each of hearsay's runs, and is not timed."""

    def row(repo, _, *, is_quick):
        def ours():
            before(repo)
            return cold(line, repo.root)

        theirs = {name: partial(cold, peer_line, repo.root) for name, peer_line in peers.items()}
        return in_turn({"hearsay": ours, **theirs}, is_quick=is_quick)

    return row


def site_build(peers_up_to):
    def row(repo, size, *, is_quick):
        roots = site_workload.with_peers(repo, size, ["Material", "Zensical"] if size <= peers_up_to else [])
        sides = {name: partial(cold, f"{site_workload.BUILDERS[name]} build", root) for name, root in roots.items()}
        return in_turn(sides, is_quick=is_quick)

    return row


def checked_and_built(name, **peers):
    return {name: command(CHECK, **peers), f"{name}-build": command("mkdocs build")}


def restore_pages(repo):
    repo.git("checkout", "--", "reports")


def remove_lock(repo):
    (repo.root / "hearsay.lock").unlink(missing_ok=True)


CHECK, SCRIPT = "hearsay check", "python script.py"
FIX = command("hearsay fix", before=restore_pages)
WORKLOADS = [
    Workload(site_workload.lay_out, [100, 1_000, 10_000], {"build": site_build(peers_up_to=1_000)}),
    Workload(partial(site_workload.lay_out, in_docs_dir=True), [100, 1_000], {"docs": site_build(peers_up_to=100)}),
    Workload(
        site_workload.lay_out,
        [100, 1_000],
        {"export": command("hearsay export export"), "save-report": saves.of_report, "save-source": saves.of_source},
    ),
    Workload(
        workloads.cited_pages,
        [500, 5_000],
        {
            "check": command(CHECK, cog="cog --check --verbosity=0 -I . -p 'from cited import show' cogged/*.md"),
            "coverage": command("hearsay coverage", check=CHECK),
            "diff": command("hearsay diff HEAD~", check=CHECK),
            "find": command("hearsay find 0.2267 holdout"),
        },
    ),
    Workload(
        workloads.ignored_sources, [500, 5_000], {"lock": command("hearsay lock", before=remove_lock, check=CHECK)}
    ),
    Workload(workloads.locked_sources, [500, 5_000], {"locked": command(CHECK)}),
    Workload(workloads.long_page, [1], checked_and_built("start")),
    Workload(workloads.long_page, [250, 2_500], checked_and_built("page")),
    Workload(workloads.quotes, [100, 1_000], checked_and_built("quotes")),
    Workload(workloads.json_rows, [74_000, 740_000], checked_and_built("json", script=SCRIPT)),
    Workload(workloads.accuracy, [1_000_000], {"accuracy": command(CHECK, script=SCRIPT)}),
    Workload(partial(workloads.predictions, "csv"), [100_000, 1_000_000], checked_and_built("csv", script=SCRIPT)),
    Workload(
        partial(workloads.predictions, "parquet"), [100_000, 1_000_000], checked_and_built("parquet", script=SCRIPT)
    ),
    Workload(partial(workloads.predictions, "xlsx"), [2_000, 20_000], checked_and_built("excel", script=SCRIPT)),
    Workload(partial(workloads.log, "log"), [200_000, 2_000_000], checked_and_built("log")),
    Workload(partial(workloads.log, "log.gz"), [20_000, 200_000], checked_and_built("gzip")),
    Workload(workloads.notebook, [200, 2_000], checked_and_built("notebook")),
    Workload(workloads.seeds, [1_000, 10_000], checked_and_built("wildcard", script=SCRIPT)),
    Workload(
        workloads.large_repository,
        [20_000, 200_000],
        {
            "repository-dated": command("hearsay check reports/dated"),
            "repository-wildcard": command("hearsay check reports/a.md"),
            "repository-build": command("mkdocs build"),
        },
    ),
    Workload(
        workloads.bound_table,
        [5_000, 50_000],
        {**checked_and_built("cells"), "table": command("hearsay table 'reports/t.csv#/run={row}/{column}'")},
    ),
    Workload(partial(workloads.bound_table, cell=lambda value: f"{value + 1:.1f}"), [5_000, 50_000], {"fix": FIX}),
    Workload(partial(workloads.bound_table, cell=lambda _: "?"), [5_000, 50_000], {"fix-blanks": FIX}),
    Workload(workloads.placeholders, [500, 5_000], {"placeholders": FIX}),
    Workload(workloads.charts, [10, 100], checked_and_built("charts")),
    Workload(workloads.diagrams, [10, 100], checked_and_built("diagrams")),
    Workload(
        workloads.explorer,
        [100_000, 1_000_000],
        {
            **checked_and_built("explorer"),
            "score": command(
                "hearsay score reports/s.csv --positive fake --higher positive --cost 0.3,4,1 --by attack"
            ),
        },
    ),
    Workload(lambda *_: None, [1_000_000, 10_000_000], {"metrics": scoring.metrics_row}),
    Workload(lambda *_: None, [30_000], {"bootstrap": scoring.bootstrap_row}),
]
