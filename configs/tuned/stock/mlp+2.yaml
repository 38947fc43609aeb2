# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0012848
model: mlp
settings:
  activation: tanh
  alpha: 0.01737
  max_iter: 400
  n_hidden: 51
  standardize: true
