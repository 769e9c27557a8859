from types import SimpleNamespace

import pytest
import yaml

from hearsay.core.fields import Field, read_yaml
from hearsay.core.findings import Place
from hearsay.project.score_settings import read_score_spec
from hearsay.sources.scores import read_score_set


@pytest.fixture(scope="session")
def load():
    """Read a score set from the content of `s.csv` and, if given, of `key.csv`."""

    def load(content, key_content="", **settings):
        files = {"s.csv": content, "key.csv": key_content}
        given = {"file": "s.csv", "positive": "fake", "higher": "positive"} | settings
        text = yaml.safe_dump({name: value for name, value in given.items() if value is not None})
        spec = read_score_spec(read_yaml(text, Place("mkdocs.yml"), "settings"), Field.text)
        data = {path: content if isinstance(content, bytes) else content.encode() for path, content in files.items()}
        return read_score_set(spec, SimpleNamespace(read=data.get, matches=lambda path: [path]))[0]

    return load
