# Found by: nsvm reproduce table1 --retune --only stock --column nsvm-paper --seed 0
# 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000853222
model: nsvm-paper
settings:
  C: 449.8
  ascent_rate: 0.07418
  epochs: 10
  epsilon: 0.003396
  gamma: 31.61
  hidden_scale: 0.4992
  init_scale: 0.4781
  learning_rate: 0.02164
  n_hidden: 13
  n_networks: 15
  p1: 0.06854
  p2: 0.9878
  sweeps: 30
