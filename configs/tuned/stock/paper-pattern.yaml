# Found by: nsvm reproduce verdict --retune --only stock --column paper-pattern --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 10 splits of repeated 10-fold. Search score (optimistic): 0.000834491
model: nsvm-paper
settings:
  backprop: pattern
  C: 57.87
  ascent_rate: 0.02736
  epochs: 5
  epsilon: 0.003875
  gamma: 11.83
  hidden_scale: 2.335
  init_scale: 0.1666
  learning_rate: 0.1595
  n_hidden: 47
  n_networks: 43
  p1: 0.07609
  p2: 2.181
  standardize: true
  sweeps: 84
