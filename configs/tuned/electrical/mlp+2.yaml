# Found by: nsvm reproduce table1 --retune --only electrical --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00664091
model: mlp
settings:
  activation: tanh
  alpha: 0.3856
  max_iter: 387
  n_hidden: 2
  standardize: true
