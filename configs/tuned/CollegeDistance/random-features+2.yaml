# Found by: nsvm reproduce verdict --retune --only CollegeDistance --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 2.51024
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 44.94
  ascent_rate: 0.3921
  epsilon: 0.007632
  gamma: 0.2779
  hidden_scale: 0.5662
  init_scale: 0.09677
  n_hidden: 13
  n_networks: 31
  p1: 0.02187
  p2: 0.0422
  sweeps: 20
