"""`chart` fences."""
