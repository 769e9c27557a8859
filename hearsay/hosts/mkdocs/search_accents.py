"""Search without accents. The folding happens in the reader's browser, so the index is neither read nor grown."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig


def on_post_build(config: MkDocsConfig) -> None:
    """Put `search_accents.js` at the head of Material's search worker, where its listener runs first."""
    folding = Path(__file__).with_suffix(".js").read_bytes()
    for worker in Path(config.site_dir, "assets", "javascripts", "workers").glob("search.*.js"):
        script = worker.read_bytes()
        if not script.startswith(folding):
            worker.write_bytes(folding + script)
