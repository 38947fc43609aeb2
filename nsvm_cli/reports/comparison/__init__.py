"""The parts of the report on models against datasets."""
