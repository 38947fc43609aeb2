"""From a table's typed columns to an estimator's inputs."""
