# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00604488
model: mlp
settings:
  activation: relu
  alpha: 0.3703
  max_iter: 179
  n_hidden: 42
  standardize: true
