# Found by: nsvm reproduce table1 --retune --only boston --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00562728
model: mlp
settings:
  activation: tanh
  alpha: 0.9539
  max_iter: 232
  n_hidden: 32
  standardize: true
