# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00563467
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 0.4886
  ascent_rate: 0.0135
  epochs: 4
  epsilon: 0.01027
  gamma: 1.755
  hidden_scale: 0.2986
  init_scale: 0.6187
  learning_rate: 0.04932
  n_hidden: 9
  n_networks: 11
  p1: 0.02803
  p2: 0.01679
  standardize: false
  sweeps: 214
