# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00161057
model: mlp
settings:
  activation: relu
  alpha: 0.8871
  max_iter: 244
  n_hidden: 30
  standardize: true
