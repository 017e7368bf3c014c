"""Pure functions on text: no database, no files of the user, no clock."""
