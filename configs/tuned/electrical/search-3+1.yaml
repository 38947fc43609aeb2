# Found by: nsvm reproduce metaparameters --retune --only electrical --column search-3 --seed 0
# 8 particles, 8 iterations, 20 splits of repeated 10-fold. Search score (optimistic): 0.00659385
model: nsvm-paper
settings:
  standardize: true
  ascent_rate: 0.1543
  epochs: 9
  epsilon: 0.05349
  hidden_scale: 0.2652
  init_scale: 0.3516
  learning_rate: 0.06127
  n_hidden: 6
  p1: 0.007414
  p2: 0.1461
  sweeps: 10
  C: 5.095
  gamma: 0.5799
  n_networks: 16
