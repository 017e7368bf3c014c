"""A paper's sections, and where its edits lie in them."""
