"""`hearsay export`: a folder of finished pages, which Zensical puts in its theme."""
