# Found by: nsvm reproduce verdict --retune --only electrical --column paper-restart --seed 0
# 2 swarms of 16 particles, 20 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.0063718
model: nsvm-paper
settings:
  restart: true
  C: 0.7331
  ascent_rate: 0.03315
  epochs: 18
  epsilon: 0.003532
  gamma: 11.84
  hidden_scale: 0.1027
  init_scale: 0.5268
  learning_rate: 0.02366
  n_hidden: 7
  n_networks: 6
  p1: 0.0008755
  p2: 0.01899
  standardize: false
  sweeps: 34
