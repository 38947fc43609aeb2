# Found by: nsvm reproduce table1-full --retune --only concrete-full --column mlp --seed 0
# 10 particles, 8 iterations, 40 splits of repeated 10-fold. Search score (optimistic): 5.85333e-05
model: mlp
settings:
  activation: tanh
  alpha: 0.01268
  max_iter: 312
  n_hidden: 14
