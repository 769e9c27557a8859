"""`hearsay export`: a folder of finished pages, which Zensical puts in its theme."""

ZENSICAL = "zensical>=0.1.6,<0.2"  # the versions that `undocumented.py` is written for
