"""The cases in cases.yml. Each is a script that a user might type, and must reach its end."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

GROUP = yaml.safe_load(Path(__file__).with_name("cases.yml").read_bytes())
COMMANDS = r"""
commit() { git add -A; git -c user.name=T -c user.email=t@example.invalid -c commit.gpgsign=false commit -qm Test; }
no() { if "$@"; then return 1; fi; }
holds() { hearsay check --strict; }
says() { grep -qF -- "$2" "$1"; }
site() {
    mkdir -p docs; [ -e docs/index.md ] || echo '# Home' > docs/index.md
    printf 'site/\n.cache/\n' >> .gitignore
    printf 'site_name: Case\ntheme: {name: material, font: false}\nplugins: [search, %s]\n' "${1:-hearsay}" > mkdocs.yml
}
git init -q
"""


@pytest.mark.parametrize("case", GROUP["cases"].values(), ids=GROUP["cases"])
def test_a_script_reaches_its_end(repo, case):
    repo.write(GROUP["files"] | case.get("files", {}))
    environment = os.environ | {"PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])}
    command = ["bash", "-exc", COMMANDS + case["script"]]
    done = subprocess.run(command, cwd=repo.root, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
