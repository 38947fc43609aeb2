"""What several commands share: options, progress and output."""
