# Found by: nsvm reproduce table1-full --retune --only boston-full --column nsvm-paper --seed 0
# 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.00468755
model: nsvm-paper
settings:
  C: 30.5
  ascent_rate: 0.06818
  epochs: 10
  epsilon: 0.06325
  gamma: 2.066
  hidden_scale: 0.6007
  init_scale: 0.3286
  learning_rate: 0.1405
  n_hidden: 9
  n_networks: 19
  p1: 0.001216
  p2: 0.1632
  sweeps: 7
