# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00630067
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 1.253
  ascent_rate: 0.03611
  epochs: 14
  epsilon: 0.01293
  gamma: 3.982
  hidden_scale: 0.07885
  init_scale: 2.784
  learning_rate: 0.001726
  n_hidden: 3
  n_networks: 6
  p1: 0.003889
  p2: 0.9398
  standardize: false
  sweeps: 59
