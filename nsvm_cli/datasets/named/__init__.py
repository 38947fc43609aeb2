"""The named datasets: shapes, credits and downloads."""
