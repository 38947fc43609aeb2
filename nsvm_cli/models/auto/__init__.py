"""The automatic model."""
