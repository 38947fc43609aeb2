# Found by: nsvm reproduce table1 --retune --only electrical --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00644785
model: mlp
settings:
  activation: tanh
  alpha: 0.0007362
  max_iter: 61
  n_hidden: 18
  standardize: false
