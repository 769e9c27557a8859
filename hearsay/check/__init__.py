"""Turn pages into results. Every command and the site use these results and decide nothing again."""
