# Found by: nsvm reproduce table1-full --retune --only baseball-full --column mlp --seed 0
# 2 swarms of 8 particles, 5 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0123964
model: mlp
settings:
  activation: tanh
  alpha: 0.3037
  max_iter: 52
  n_hidden: 1
  standardize: true
