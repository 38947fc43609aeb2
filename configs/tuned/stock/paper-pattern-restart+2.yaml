# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000835661
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 3.062
  ascent_rate: 0.2869
  epochs: 1
  epsilon: 0.003272
  gamma: 4.783
  hidden_scale: 2.171
  init_scale: 0.1936
  learning_rate: 1.991
  n_hidden: 6
  n_networks: 38
  p1: 0.01816
  p2: 0.001867
  standardize: false
  sweeps: 85
