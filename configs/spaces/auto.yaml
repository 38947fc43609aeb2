# It chooses its own settings, so there is nothing to search.
