"""Experiments that set models against datasets."""
