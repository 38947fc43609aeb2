# Found by: nsvm reproduce table1-full --retune --only boston-full --column mlp --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00484744
model: mlp
settings:
  activation: tanh
  alpha: 1.132
  max_iter: 172
  n_hidden: 14
  standardize: true
