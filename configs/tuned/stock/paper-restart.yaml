# Found by: nsvm reproduce verdict --retune --only stock --column paper-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000780362
model: nsvm-paper
settings:
  restart: true
  C: 309.9
  ascent_rate: 0.09782
  epochs: 3
  epsilon: 0.004834
  gamma: 29.66
  hidden_scale: 2.48
  init_scale: 0.06599
  learning_rate: 0.1722
  n_hidden: 17
  n_networks: 43
  p1: 0.0002154
  p2: 0.01458
  standardize: false
  sweeps: 218
