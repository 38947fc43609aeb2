# Found by: nsvm reproduce table2 --retune --only lfw-eyes-10 --column nsvm-ae-rbf --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.122
model: nsvm-ae-rbf
settings:
  n_components: 10
  epochs: 50
  gamma: 0.5763
  hidden_scale: 0.7582
  init_scale: 0.4817
  learning_rate: 0.007727
  mixing_rate: 0.004638
  n_hidden: 15
  ridge: 0.6888
  training_ridge: 1.553
