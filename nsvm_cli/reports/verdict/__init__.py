"""The verdict on the paper, in one figure and one paragraph."""
