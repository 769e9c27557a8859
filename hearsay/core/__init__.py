"""What everything else rests on: findings, limits, YAML with places, figures and units."""
