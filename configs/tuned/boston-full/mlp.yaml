# Found by: nsvm reproduce table1-full --retune --only boston-full --column mlp --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00468314
model: mlp
settings:
  activation: tanh
  alpha: 1.237
  max_iter: 210
  n_hidden: 14
