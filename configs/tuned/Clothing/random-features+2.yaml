# Found by: nsvm reproduce verdict --retune --only Clothing --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 7.42307e+06
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 9.133
  ascent_rate: 0.1909
  epsilon: 0.01872
  gamma: 0.1755
  hidden_scale: 0.6756
  init_scale: 0.4448
  n_hidden: 29
  n_networks: 45
  p1: 0.002334
  p2: 0.03472
  sweeps: 51
