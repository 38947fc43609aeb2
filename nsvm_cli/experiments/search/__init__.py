"""Tuning by particle swarm."""
