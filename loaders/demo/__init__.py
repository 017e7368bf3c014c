"""A small data set to try graphapi on. All of it is invented: see data/README.md."""

from .build import demo_records

__all__ = ["demo_records"]
