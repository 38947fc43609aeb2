# Found by: nsvm reproduce table1-full --retune --only stock-full --column mlp --seed 0
# 2 swarms of 8 particles, 5 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000720271
model: mlp
settings:
  activation: tanh
  alpha: 0.0001696
  max_iter: 390
  n_hidden: 37
  standardize: true
