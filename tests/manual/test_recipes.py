"""Each recipe holds on files of its tool's shape, and `fix` writes its figures from placeholders."""

import re

import pytest
import yaml

from tests.manual.test_manual import fences
from tests.manual.tool_outputs import FILES

RECIPES = [fence.body for fence, _ in fences("docs/recipes.md", "markdown")]


def with_placeholders(page):
    """The page with `?` for each digit of a link's text or a table's cell."""
    return re.sub(r"\[[^\]]*\]\(|(?<=\| )[\d.% ±]+(?= \|)", lambda figure: re.sub(r"\d", "?", figure[0]), page)


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: re.search(r"[\w.]+(?=[/#]|\.csv)", recipe)[0])
def test_a_recipe(repo, recipe):
    ((settings, _),) = fences("docs/recipes.md", "yaml")
    repo.write(FILES | {"page.md": recipe}).configure(**yaml.safe_load(settings.body))
    report = repo.check("page.md")
    assert report["findings"] == []
    assert len(report["citations"]) >= recipe.count("](") > 0

    repo.write({"page.md": with_placeholders(recipe)})
    assert set(repo.codes("page.md")) == {"unfilled"}
    assert (repo.run("fix", "page.md").code, repo.read("page.md")) == (0, recipe)
