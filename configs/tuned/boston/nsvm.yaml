# Found by: nsvm reproduce table1 --retune --only boston --column nsvm --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00570098
model: nsvm
settings:
  C: 1995.0
  epochs: 3
  epsilon: 0.001242
  equal_columns: true
  gamma: 0.005706
  hidden_scale: 1.2
  init_scale: 0.002
  input_share: 0
  kernel: rbf
  learning_rate: 0.0005
  mean_bias: false
  mixing_rate: 0
  ridge: 0.0005
  scale_rate: 0.001
