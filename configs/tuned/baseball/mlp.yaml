# Found by: nsvm reproduce table1 --retune --only baseball --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0233758
model: mlp
settings:
  activation: relu
  alpha: 0.891
  max_iter: 120
  n_hidden: 22
  standardize: false
