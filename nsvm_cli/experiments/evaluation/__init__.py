"""Splitting rows, scoring fits, and testing differences."""
