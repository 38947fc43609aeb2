# Found by: nsvm reproduce verdict --retune --only baseball --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0229783
model: nsvm-paper
settings:
  backprop: pattern
  C: 5.796
  ascent_rate: 0.3465
  epochs: 4
  epsilon: 0.00414
  gamma: 1.792
  hidden_scale: 0.05014
  init_scale: 0.3262
  learning_rate: 0.002539
  n_hidden: 4
  n_networks: 1
  p1: 0.01364
  p2: 0.001179
  standardize: true
  sweeps: 16
