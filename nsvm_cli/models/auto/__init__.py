"""The automatic model: a blend of NSVMs that takes a table as it is. docs/auto.md explains it."""
