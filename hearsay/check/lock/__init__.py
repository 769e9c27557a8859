"""`hearsay.lock`: the values of git-ignored files."""
