"""Gradient ascent on the dual, a sweep of the rows at a time."""
