# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-3200 --seed 0
# 2 swarms of 40 particles, 40 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0229082
model: nsvm-paper
settings:
  C: 3.066
  ascent_rate: 0.684
  epochs: 13
  epsilon: 0.1816
  gamma: 1.402
  hidden_scale: 0.07444
  init_scale: 0.7982
  learning_rate: 0.004037
  n_hidden: 6
  n_networks: 42
  p1: 0.1427
  p2: 0.04869
  standardize: false
  sweeps: 25
