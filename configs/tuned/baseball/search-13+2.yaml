# Found by: nsvm reproduce metaparameters --retune --only baseball --column search-13 --seed 0
# 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0232004
model: nsvm-paper
settings:
  standardize: true
  C: 4.663
  ascent_rate: 0.1702
  epochs: 15
  epsilon: 0.02568
  gamma: 0.9557
  hidden_scale: 0.03765
  init_scale: 0.1495
  learning_rate: 0.006205
  n_hidden: 7
  n_networks: 7
  p1: 0.005675
  p2: 0.174
  sweeps: 1
