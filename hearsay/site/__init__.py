"""Turn results into HTML. Nothing here knows MkDocs."""
