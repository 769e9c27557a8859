"""Templates, fixed words and safe HTML."""
