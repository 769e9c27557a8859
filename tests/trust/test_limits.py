"""Input past a limit is refused with a finding, in a process that is killed if it takes much memory or time."""

import json
import subprocess
import sys

import pytest

from hearsay.core import limits

resource = pytest.importorskip("resource")

BOMB = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))
MERGES = "a0: &a0 {k: 1}\n" + "".join(f"a{n}: &a{n} {{<<: *a{n - 1}, k{n}: 1}}\n" for n in range(1, 50_000))
DOUBLING = "A0 = 2\n" + "".join(f"A{n} = A{n - 1} * A{n - 1}\n" for n in range(1, 90))
REFUSED = {
    "deep JSON": ({"m.json": "[" * 200_000 + "]" * 200_000}, "[1](m.json#/0)", "bad-source"),
    "deep YAML": ({"m.yml": "[" * 200_000 + "]" * 200_000}, "[1](m.yml#/0)", "bad-source"),
    "deep TOML": ({"m.toml": "a = " + "[" * 200_000 + "]" * 200_000}, "[1](m.toml#/a)", "bad-source"),
    "deep Python": ({"k.py": "A = " + "-" * 200_000 + "1"}, "[1](k.py#A)", "bad-source"),
    "YAML aliases": ({"m.yml": BOMB}, '[1](m.yml#/a29 "= mean(x)")', "bad-source"),
    "YAML merges": ({"m.yml": MERGES}, "[1](m.yml#/a0/k)", "bad-source"),
    "an integer of a million digits": ({"m.json": f"[{'9' * 1_000_000}]"}, "[1](m.json#/0)", "bad-source"),
    "constants that square": ({"k.py": DOUBLING}, "[1](k.py#A89)", "bad-selector"),
    "a long formula": ({}, f'[1](# "= {"1+" * limits.FORMULA_LENGTH}1")', "bad-formula"),
    "a deep formula": ({}, f'[1](# "= {"-" * 1_500}1")', "bad-formula"),
    "a tower of powers": ({}, '[1](# "= 9 ** 9 ** 9 ** 9")', "bad-formula"),
    "a large page": ({}, "x" * (limits.PAGE_BYTES + 1), "bad-page"),
}
HANDLED = {
    "brackets": "[" * 100_000 + "]" * 100_000,
    "broken links": "[1](" * 50_000,
    "quotes in quotes": ">" * 20_000 + " 1 + 1 = 2",
    "digits": f"[{'1,' * 200_000}](r.md#a) 1 = 1",
    "a long sum": "1 + " * 50_000 + "1 = 2",
    "equals signs": "1 = " * 30_000,
    "open comments": "<!-- hearsay\n" * 30_000,
    "open tags": "<div>" + "<a " * 100_000,
    "spaces": "1" + " " * 500_000 + "= 1\n\n" + " " * 200_000 + "!!!",
    "anchors": "".join(f'<a id="a{n}"></a>\n\n# H\n\n' for n in range(10_000)) + "[x](#a1)",
    "a long chain of quotes": "".join(f"# s{n}x\n\n[0.5](page.md#s{n + 1}x)\n\n" for n in range(1_500))
    + "# s1500x\n\n0.5",
    "many tables": "<!-- hearsay: = 1 -->\n|a|b|\n|-|-|\n|x|1|\n\n" * 5_000,
}


def capped_check(repo):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))

    command = [sys.executable, "-m", "hearsay", "check", "--format", "json", "page.md"]
    done = subprocess.run(command, cwd=repo.root, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert (done.returncode in (0, 1), done.stderr) == (True, "")
    return [finding["code"] for finding in json.loads(done.stdout)["findings"]]


@pytest.mark.parametrize("name", REFUSED)
def test_refused(repo, name):
    files, page, code = REFUSED[name]
    assert capped_check(repo.write(files | {"page.md": page})) == [code]


def test_a_large_source_is_refused_unread(repo):
    with (repo.write({"page.md": "[1](r.log#/a)"}).root / "r.log").open("wb") as file:
        file.truncate(limits.SOURCE_BYTES + 1)
    assert capped_check(repo) == ["bad-source"]


@pytest.mark.parametrize("name", HANDLED)
def test_odd_pages_do_not_stall_the_check(repo, name):
    assert "drift" in capped_check(repo.write({"page.md": f'[2](# "= 1")\n\n{HANDLED[name]}', "r.md": "# A"}))
