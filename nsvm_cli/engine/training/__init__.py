"""Algorithm 1: training the networks through the dual."""
