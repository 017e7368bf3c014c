"""What a page and the extraction of its text add to an edit."""
