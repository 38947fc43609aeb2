# Found by: nsvm reproduce metaparameters --retune --only stock --column survey --seed 0
# 150 particles, 3 iterations, 6 splits of repeated 10-fold. Search score (optimistic): 0.000920031
model: nsvm-paper
settings:
  standardize: true
  C: 2.714
  ascent_rate: 0.2943
  epochs: 11
  epsilon: 0.01327
  gamma: 46.78
  hidden_scale: 0.125
  init_scale: 0.2457
  learning_rate: 0.415
  n_hidden: 15
  n_networks: 23
  p1: 0.0002368
  p2: 0.00323
  sweeps: 14
