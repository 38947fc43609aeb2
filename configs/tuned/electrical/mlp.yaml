# Found by: nsvm reproduce table1 --retune --only electrical --column mlp --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00643505
model: mlp
settings:
  activation: tanh
  alpha: 0.004915
  max_iter: 13
  n_hidden: 12
