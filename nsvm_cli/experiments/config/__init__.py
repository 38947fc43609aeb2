"""YAML files and --set, layered and validated."""
