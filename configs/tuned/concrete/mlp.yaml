# Found by: nsvm reproduce table1 --retune --only concrete --column mlp --seed 0
# 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00546707
model: mlp
settings:
  activation: relu
  alpha: 0.001161
  max_iter: 11
  n_hidden: 64
