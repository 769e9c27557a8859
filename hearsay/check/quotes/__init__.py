"""Citations of lines and sections, and of other citations."""
