# Found by: nsvm reproduce verdict --retune --only concrete --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.00502572
model: nsvm-paper
settings:
  backprop: pattern
  C: 16.64
  ascent_rate: 0.9491
  epochs: 15
  epsilon: 0.01543
  gamma: 0.4942
  hidden_scale: 0.3592
  init_scale: 0.268
  learning_rate: 0.00273
  n_hidden: 14
  n_networks: 33
  p1: 0.1778
  p2: 0.06491
  standardize: true
  sweeps: 13
