# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00641657
model: mlp
settings:
  activation: relu
  alpha: 0.0001159
  max_iter: 86
  n_hidden: 41
  standardize: false
