# Found by: nsvm reproduce verdict --retune --only PhDPublications --column random-features --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 3.21423
model: nsvm-paper
settings:
  standardize: true
  epochs: 0
  C: 9.624
  ascent_rate: 0.5992
  epsilon: 0.06088
  gamma: 0.627
  hidden_scale: 0.2287
  init_scale: 0.2376
  n_hidden: 2
  n_networks: 18
  p1: 0.02336
  p2: 0.8298
  sweeps: 60
