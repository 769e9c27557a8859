"""A folder for each site generator that hearsay works in, and modules for what they all need."""
