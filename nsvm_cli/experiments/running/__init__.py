"""Jobs, their workers, and the journal that lets a run resume."""
