"""From the members to one prediction, with its interval or its probabilities."""
