"""Turn results into HTML. Nothing here knows which host builds the site."""
