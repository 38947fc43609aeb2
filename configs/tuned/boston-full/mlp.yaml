# Found by: nsvm reproduce table1-full --retune --only boston-full --column mlp --seed 0
# 2 swarms of 8 particles, 5 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0050162
model: mlp
settings:
  activation: tanh
  alpha: 1.225
  max_iter: 200
  n_hidden: 12
  standardize: true
