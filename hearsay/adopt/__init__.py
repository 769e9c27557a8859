"""Propose citations for uncited figures.

A page's figures are `mentions`, each with the labels around it. `outputs` picks the files that the page may rest on,
and their facts and `summaries` form its `scope`, which says how well labels name a fact. Each figure gets its
`candidates`, `scoring` weighs them against chance and against the figures around, and `ballots` decides. `arithmetic`
explains what is computed from other figures. `markup` writes the Markdown, and `adoption` checks it before anyone sees
it.
"""
