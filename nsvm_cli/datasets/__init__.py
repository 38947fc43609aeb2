"""Named datasets and their recipes, file readers and downloads."""
