# Found by: nsvm reproduce table1-full --retune --only machine-cpu-full --column mlp --seed 0
# 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00163024
model: mlp
settings:
  activation: relu
  alpha: 2.149
  max_iter: 379
  n_hidden: 41
