# Found by: nsvm reproduce ablation --retune --only machine-cpu --column no-networks --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00561412
model: nsvm
settings:
  n_hidden: 0
  epochs: 0
  C: 7.081
  epsilon: 0.2596
  equal_columns: false
  gamma: 0.06295
  kernel: laplacian
  mean_bias: true
  ridge: 0.003629
