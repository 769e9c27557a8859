"""Terms, their tooltips and their page."""
