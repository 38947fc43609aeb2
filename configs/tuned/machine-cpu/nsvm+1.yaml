# Found by: nsvm reproduce table1 --retune --only machine-cpu --column nsvm --seed 0
# 2 swarms of 16 particles, 20 iterations, 30 splits of repeated 10-fold. Search score (optimistic): 0.00564915
model: nsvm
settings:
  C: 5.478
  capacity: true
  epochs: 6
  epsilon: 0.2588
  equal_columns: false
  gamma: 0.07497
  hidden_scale: 0.5694
  init_scale: 0.005442
  input_share: 0
  kernel: laplacian
  learning_rate: 0.005215
  mean_bias: true
  mixing_rate: 0
  ridge: 0.002406
  scale_rate: 0.01253
