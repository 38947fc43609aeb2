# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column mlp --seed 0
# 2 swarms of 8 particles, 5 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00161182
model: mlp
settings:
  activation: relu
  alpha: 0.492
  max_iter: 71
  n_hidden: 29
  standardize: true
