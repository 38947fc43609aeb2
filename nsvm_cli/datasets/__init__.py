"""Named datasets and how they are cut, file readers and downloads."""
