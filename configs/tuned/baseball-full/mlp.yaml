# Found by: nsvm reproduce table1-full --retune --only baseball-full --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0118169
model: mlp
settings:
  activation: tanh
  alpha: 0.0006351
  max_iter: 172
  n_hidden: 3
  standardize: false
