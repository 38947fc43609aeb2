# Found by: nsvm reproduce verdict --retune --only electrical --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00635698
model: nsvm-paper
settings:
  backprop: pattern
  C: 2.994
  ascent_rate: 0.01899
  epochs: 1
  epsilon: 0.01885
  gamma: 1.79
  hidden_scale: 0.2939
  init_scale: 1.027
  learning_rate: 0.001006
  n_hidden: 30
  n_networks: 6
  p1: 0.9773
  p2: 0.02586
  standardize: false
  sweeps: 89
