"""What differs between two versions of a page, in the words and digits of that page."""
