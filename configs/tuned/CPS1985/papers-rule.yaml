# Found by: nsvm reproduce verdict --retune --only CPS1985 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.8823
model: nsvm-paper
settings:
  standardize: true
  C: 0.5046
  ascent_rate: 0.1943
  epochs: 26
  epsilon: 0.004282
  gamma: 4.738
  hidden_scale: 0.05573
  init_scale: 0.3896
  learning_rate: 0.02496
  n_hidden: 3
  n_networks: 31
  p1: 0.005907
  p2: 0.04062
  sweeps: 25
