# Found by: nsvm reproduce table1 --retune --only stock --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00109712
model: mlp
settings:
  activation: relu
  alpha: 0.0002782
  max_iter: 389
  n_hidden: 64
  standardize: true
