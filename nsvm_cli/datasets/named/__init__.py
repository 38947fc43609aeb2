"""The named datasets: recipes, credits and downloads."""
