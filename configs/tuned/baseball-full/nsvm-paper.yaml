# Found by: nsvm reproduce table1-full --retune --only baseball-full --column nsvm-paper --seed 0
# 2 swarms of 10 particles, 8 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.0120399
model: nsvm-paper
settings:
  C: 0.4707
  ascent_rate: 1.013
  epochs: 25
  epsilon: 0.03872
  gamma: 0.8568
  hidden_scale: 0.2779
  init_scale: 0.675
  learning_rate: 0.2891
  n_hidden: 18
  n_networks: 1
  p1: 0.5116
  p2: 1.59
  standardize: true
  sweeps: 2
