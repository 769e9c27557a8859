"""Where files are found on the site and on the forge."""
