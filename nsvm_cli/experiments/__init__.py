"""Configs, splits, the runner, the swarm and significance tests."""
