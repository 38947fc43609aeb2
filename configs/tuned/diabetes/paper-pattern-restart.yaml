# Found by: nsvm reproduce verdict --retune --only diabetes --column paper-pattern-restart --seed 0 --set searches=1
# 2 swarms of 16 particles, 20 iterations, 60 splits of repeated 10-fold. Search score (optimistic): 0.0250077
model: nsvm-paper
settings:
  backprop: pattern
  restart: true
  C: 1.589
  ascent_rate: 0.293
  epochs: 2
  epsilon: 0.1046
  gamma: 0.4587
  hidden_scale: 0.08428
  init_scale: 1.318
  learning_rate: 0.002605
  n_hidden: 15
  n_networks: 38
  p1: 0.001512
  p2: 0.002288
  standardize: false
  sweeps: 28
