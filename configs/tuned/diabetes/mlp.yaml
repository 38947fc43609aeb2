# Found by: nsvm reproduce table1 --retune --only diabetes --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0252714
model: mlp
settings:
  activation: tanh
  alpha: 0.7744
  max_iter: 223
  n_hidden: 2
  standardize: true
