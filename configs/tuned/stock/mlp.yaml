# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00104888
model: mlp
settings:
  activation: relu
  alpha: 0.01986
  max_iter: 387
  n_hidden: 60
