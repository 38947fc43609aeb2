# Found by: nsvm reproduce table1 --retune --only electrical --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00646334
model: mlp
settings:
  activation: tanh
  alpha: 0.0005096
  max_iter: 13
  n_hidden: 19
  standardize: true
