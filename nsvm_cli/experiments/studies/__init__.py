"""Experiments on synthetic data."""
