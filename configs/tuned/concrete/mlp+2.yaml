# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00578087
model: mlp
settings:
  activation: relu
  alpha: 0.4234
  max_iter: 114
  n_hidden: 41
  standardize: true
