"""What a fitted model makes of each input column, found by changing its cells."""
