# Found by: nsvm reproduce table1 --retune --only diabetes --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0250302
model: mlp
settings:
  activation: tanh
  alpha: 1.147
  max_iter: 98
  n_hidden: 3
  standardize: true
