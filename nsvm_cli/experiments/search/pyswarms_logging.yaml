# Without this, pyswarms writes report.log and reconfigures the root logger.
version: 1
incremental: true
