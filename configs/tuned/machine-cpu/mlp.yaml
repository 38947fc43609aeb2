# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00646902
model: mlp
settings:
  activation: relu
  alpha: 1.685
  max_iter: 351
  n_hidden: 36
