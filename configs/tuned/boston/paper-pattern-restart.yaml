# Found by: nsvm reproduce verdict --retune --only boston --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00561115
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 5.07
  ascent_rate: 0.5093
  epochs: 3
  epsilon: 0.04828
  gamma: 1.277
  hidden_scale: 0.5264
  init_scale: 0.3702
  learning_rate: 0.05366
  n_hidden: 22
  n_networks: 10
  p1: 0.02517
  p2: 0.8619
  standardize: true
  sweeps: 61
