"""Find and read `mkdocs.yml`. Nothing here imports MkDocs, so the command starts quickly."""
