# Found by: nsvm reproduce table1-full --retune --only stock-full --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000608054
model: mlp
settings:
  activation: relu
  alpha: 0.07648
  max_iter: 378
  n_hidden: 54
  standardize: true
