"""What every estimator shares: settings, checks on input, and tasks."""
