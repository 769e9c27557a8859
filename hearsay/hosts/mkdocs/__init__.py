"""The MkDocs plugin and `mkdocs.yml`. No other code imports MkDocs or Material."""
