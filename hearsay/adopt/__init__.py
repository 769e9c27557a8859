"""Propose citations for uncited figures.

Sources become facts (`data_facts`, `log_facts`, `means`), and each page gets those near it (`outputs`, `scope`). A
figure's candidates are the facts of its value, weighed by how well its context names them (`evidence`). `table_match`
and `prose_match` decide, `markup` writes the Markdown, and `adoption` checks it before anyone sees it.
"""
