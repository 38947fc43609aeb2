# Standardised, or in the data's own units. These weigh the inputs differently, and the paper's
# sets are already in [0, 1]. kernel-machine.yaml makes the same choice with `equal_columns`.
standardize: {choice: [true, false], start: true}
