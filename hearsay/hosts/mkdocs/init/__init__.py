"""Set up a site in a repository. `starter/` holds the files that it writes."""
