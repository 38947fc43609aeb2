# Found by: nsvm reproduce table1-full --retune --only baseball-full --column mlp --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0124171
model: mlp
settings:
  activation: tanh
  alpha: 0.01465
  max_iter: 55
  n_hidden: 1
