"""From a table to trained members, each with its predictions for rows that it has not seen."""
