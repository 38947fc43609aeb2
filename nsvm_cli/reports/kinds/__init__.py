"""One report for each `kind` of experiment file."""
