# Found by: nsvm reproduce table1 --retune --only machine-cpu --column mlp --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00625445
model: mlp
settings:
  activation: logistic
  alpha: 0.002765
  max_iter: 199
  n_hidden: 10
  standardize: false
