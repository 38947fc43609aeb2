# Found by: nsvm reproduce verdict --retune --only hprice3 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.11906e+08
model: nsvm-paper
settings:
  standardize: true
  C: 0.6943
  ascent_rate: 0.4384
  epochs: 41
  epsilon: 0.01279
  gamma: 1.186
  hidden_scale: 0.2714
  init_scale: 0.8594
  learning_rate: 0.07648
  n_hidden: 13
  n_networks: 24
  p1: 0.7494
  p2: 1.859
  sweeps: 9
