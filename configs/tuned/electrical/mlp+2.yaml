# Found by: nsvm reproduce table1 --retune --only electrical --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00639855
model: mlp
settings:
  activation: tanh
  alpha: 0.02855
  max_iter: 16
  n_hidden: 5
  standardize: true
