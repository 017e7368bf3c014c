"""Saves a venue from OpenReview in a folder that `load` reads. docs/harvest.md describes it."""
