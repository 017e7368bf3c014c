"""The three forms in which `graphapi diff` shows a comparison."""
