"""The cases that are a `script`, such as a user might type. Each must reach its end."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

GROUPS = {
    file.stem: yaml.safe_load(file.read_bytes()) for file in sorted(Path(__file__).parents[1].glob("cases/*.yml"))
}
CASES = {
    f"{stem}: {name}": (group, case)
    for stem, group in GROUPS.items()
    for name, case in group["cases"].items()
    if "script" in case
}
COMMANDS = r"""
commit() {
    git add -A; git -c user.name=T -c user.email=t@example.invalid -c commit.gpgsign=false commit -qm T --allow-empty
}
no() { if "$@"; then return 1; fi; }
holds() { hearsay check --strict "$@"; }
finds() { hearsay check --format concise | grep -qF "[$1]"; }
says() { grep -qF -- "$2" "$1"; }
site() {
    mkdir -p docs; [ -e docs/index.md ] || echo '# Home' > docs/index.md
    printf 'site/\n.cache/\n' >> .gitignore
    printf 'site_name: Case\ntheme: {name: material, font: false}\nplugins: [search, %s]\n' "${1:-hearsay}" > mkdocs.yml
}
git init -q
"""


@pytest.mark.parametrize("name", CASES)
def test_a_script_reaches_its_end(repo, name):
    group, case = CASES[name]
    page = {"page.md": case["page"] + "\n"} if "page" in case else {}
    repo.write(group.get("files", {}) | case.get("files", {}) | page)
    environment = os.environ | {"PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])}
    command = ["bash", "-exc", COMMANDS + case["script"]]
    done = subprocess.run(command, cwd=repo.root, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
