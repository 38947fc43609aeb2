# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000986538
model: mlp
settings:
  activation: relu
  alpha: 0.05534
  max_iter: 1101
  n_hidden: 50
  standardize: true
