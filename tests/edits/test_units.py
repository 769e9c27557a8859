"""Units, bounds and settings, through `fix` and the lock."""

import shutil

import pytest

SOURCES = {
    "t.json": '{"mean_ms": 5.5, "wall_s": 3725.4, "size": 701, "p": 0.08, "small": 0.00042}',
    "c.yaml": "lr: 1.5e-4\nrate: 0.0003\ndropout: 0.15\nhalf: 5.0e-5\n",
}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[0.0050 s](t.json#/mean_ms)", "[0.0055 s](t.json#/mean_ms)"),
        ("[5,000](t.json#/mean_ms) µs", "[5,500](t.json#/mean_ms) µs"),
        ("[59m07s](t.json#/wall_s)", "[62m05s](t.json#/wall_s)"),
        ("[0:59:07.1](t.json#/wall_s)", "[1:02:05.4](t.json#/wall_s)"),
        ("[1h 30m](t.json#/wall_s)", "[1h 2m](t.json#/wall_s)"),
        ("[653 B](t.json#/size)", "[701 B](t.json#/size)"),
        ("[0.001](c.yaml#/rate)", "[0.0003](c.yaml#/rate)"),
        ("[0.002](t.json#/small)", "[0.0004](t.json#/small)"),
        ("[0.1](c.yaml#/dropout)", "[0.15](c.yaml#/dropout)"),
        ("[0.4](c.yaml#/dropout)", "[0.15](c.yaml#/dropout)"),
        ("[1e-4](c.yaml#/lr)", "[1.5e-4](c.yaml#/lr)"),
        ("[1e-4](c.yaml#/half)", "[5e-5](c.yaml#/half)"),
    ],
)
def test_fix_writes_in_the_figures_own_unit(repo, old, new):
    repo.write({**SOURCES, "a.md": old})
    assert repo.run("fix").code == 0
    assert repo.read("a.md") == new


@pytest.mark.parametrize(
    "page",
    [
        "[under 5%](t.json#/p)",
        "[0.1+](t.json#/p)",
        "p < [0.05](t.json#/p)",
        "at least [0.05](t.json#/p)",
        "[0.05 or more](t.json#/p)",
    ],
)
def test_fix_leaves_bounds(repo, page):
    repo.write({**SOURCES, "a.md": page})
    assert repo.run("fix").code == 1
    assert repo.read("a.md") == page


def test_fix_rounds_a_quote_from_the_data(repo):
    repo.write({"m.json": '{"eer": 0.2549}', "a.md": "# R\nEER [0.255](m.json#/eer)\n", "b.md": "[0.26](a.md#r/EER)"})
    assert repo.run("fix").code == 0
    assert repo.read("b.md") == "[0.25](a.md#r/EER)"


def test_the_lock_keeps_units_and_bounds(repo):
    page = "[0.0055 s](out/t.json#/mean_ms) [0.23 ms](out/r.log#L1) [< 0.01](out/r.log#/p)"
    page += ' [1:02:05](out/t.json#/wall_s "= x")'
    outputs = {"out/t.json": SOURCES["t.json"], "out/r.log": "avg 230us\np < 0.001\n"}
    repo.write({".gitignore": "out/\n", "a.md": page, **outputs}).commit()
    assert repo.run("lock").code == 0
    assert repo.codes() == []
    shutil.rmtree(repo.root / "out")
    assert repo.statuses() == ["locked"] * 4
    repo.write({"a.md": "[5.5 s](out/t.json#/mean_ms) [230 ms](out/r.log#L1) [0.001](out/r.log#/p)"})
    assert repo.codes() == ["drift"] * 3


def test_another_unit_makes_the_lock_stale(repo):
    repo.write({".gitignore": "out/\n", "a.md": "[230](out/r.log#/avg)", "out/r.log": "avg 230us\n"}).commit()
    repo.run("lock")
    assert repo.write({"out/r.log": "avg 230ms\n"}).codes() == ["stale-lock"]


@pytest.mark.parametrize("key", ["decode_mib_s", "mib_sec", "mib_s_mean"])
def test_a_size_per_second_keeps_its_size(repo, key):
    page = f"[2 GiB/s](m.json#/{key}) [2,048 MiB/s](m.json#/{key}) [2,048 GiB/s](m.json#/{key})"
    assert repo.write({"m.json": f'{{"{key}": 2048}}', "a.md": page}).statuses() == ["read", "read", "failed"]
