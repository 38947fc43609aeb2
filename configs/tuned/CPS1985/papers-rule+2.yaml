# Found by: nsvm reproduce verdict --retune --only CPS1985 --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 15.9988
model: nsvm-paper
settings:
  standardize: true
  C: 0.337
  ascent_rate: 0.08783
  epochs: 10
  epsilon: 0.00592
  gamma: 30.61
  hidden_scale: 0.07408
  init_scale: 0.07901
  learning_rate: 0.08591
  n_hidden: 1
  n_networks: 23
  p1: 0.1113
  p2: 0.06635
  sweeps: 6
