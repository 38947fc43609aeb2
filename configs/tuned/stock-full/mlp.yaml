# Found by: nsvm reproduce table1-full --retune --only stock-full --column mlp --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000593548
model: mlp
settings:
  activation: relu
  alpha: 0.1231
  max_iter: 396
  n_hidden: 63
