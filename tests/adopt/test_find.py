import json

import pytest

FILES = {
    "runs/logreg/m.json": '{"acc": 0.96812, "f1": 0.97498}',
    "runs/forest/m.json": '{"acc": 0.97481, "f1": 0.97502}',
    "seeds.csv": "seed,wer,wall_ms\n1,0.81,5020\n2,0.83,5410\n3,0.88,5630\n",
}


@pytest.fixture
def results(repo):
    repo.write(FILES).commit()
    return repo


@pytest.mark.parametrize(
    ("arguments", "citation"),
    [
        (["97.5%", "forest", "acc"], "[97.5%](runs/forest/m.json#/acc)"),
        (["97.5%", "logreg"], "[97.5%](runs/logreg/m.json#/f1)"),
        (["96.8"], '[96.8](runs/logreg/m.json#/acc "= x * 100")'),
        (["5.41 s"], "[5.41 s](seeds.csv#/seed=2/wall_ms)"),
        (["0.84 ± 0.04", "wer"], '[0.84 ± 0.04](seeds.csv#/wer "= mean(x), std(x)")'),
        (["0.9715", "mean", "acc"], '[0.9715](runs/*/m.json#/acc "= mean(x)")'),
    ],
)
def test_the_best_citation_comes_first_and_all_hold(results, arguments, citation):
    run = results.run("find", *arguments)
    assert (run.code, run.out.splitlines()[0]) == (0, citation)
    assert "failed" not in results.write({"a.md": run.out}).statuses()


def test_a_page_gives_the_context_and_the_folder(results):
    results.write({"docs/a.md": "# Results\n\nThe F1 of the forest is 97.5%.\n"})
    best = json.loads(results.run("find", "97.5%", "docs/a.md:3", "--format", "json").out)["candidates"][0]
    assert best == {"binding": "runs/forest/m.json#/f1", "citation": "[97.5%](../runs/forest/m.json#/f1)"}


def test_nothing_holds(results):
    run = results.run("find", "12.34%")
    assert (run.code, run.out) == (1, "")


@pytest.mark.parametrize("arguments", [["many"], ["1.5 and 2.5"], ["0.5", "a.md:1"], ["0.5", "gone.md:1"]])
def test_wrong_usage(results, arguments):
    assert results.write({"a.md": "Text, and 0.7.\n"}).run("find", *arguments).code == 2


def test_among_many_files(repo):
    repo.write({f"runs/run{at}.json": json.dumps({"acc": 0.70003 + at / 1000, "n": 50}) for at in range(25)}).commit()
    assert repo.run("find", "70.7%").out.startswith("[70.7%](runs/run7.json#/acc)")
    assert repo.run("find", "0.712", "mean", "acc").out.startswith('[0.712](runs/run*.json#/acc "= mean(x)")')
