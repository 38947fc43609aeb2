# Found by: nsvm reproduce images --retune --only digits --column mlp --seed 0
# 12 particles, 8 iterations, 5 splits of repeated 5-fold. Search score (optimistic): 0.0366947
model: mlp
settings:
  activation: relu
  alpha: 0.002263
  max_iter: 61
  n_hidden: 78
  standardize: true
