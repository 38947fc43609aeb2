# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern --seed 0
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0240196
model: nsvm-paper
settings:
  backprop: pattern
  C: 199.0
  ascent_rate: 0.1108
  epochs: 1
  epsilon: 0.1603
  gamma: 1.239
  hidden_scale: 0.189
  init_scale: 0.4332
  learning_rate: 0.003459
  n_hidden: 5
  n_networks: 46
  p1: 0.005465
  p2: 2.873
  standardize: false
  sweeps: 96
