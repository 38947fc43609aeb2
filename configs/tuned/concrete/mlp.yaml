# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00565887
model: mlp
settings:
  activation: relu
  alpha: 0.3675
  max_iter: 19
  n_hidden: 44
  standardize: true
