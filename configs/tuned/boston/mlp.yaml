# Found by: nsvm reproduce table1 --retune --only boston --column mlp --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00560731
model: mlp
settings:
  activation: relu
  alpha: 2.143
  max_iter: 110
  n_hidden: 38
