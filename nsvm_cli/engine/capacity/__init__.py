"""Training through the dual with a capacity term, which leaves no setting to search for."""
