# Found by: nsvm reproduce images --retune --only digits --column mlp --seed 0
# 12 particles, 8 iterations, 5 splits of repeated 5-fold. Search score (optimistic): 0.025056
model: mlp
settings:
  activation: relu
  alpha: 0.1553
  max_iter: 26
  n_hidden: 103
  standardize: true
