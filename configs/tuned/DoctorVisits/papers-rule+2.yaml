# Found by: nsvm reproduce verdict --retune --only DoctorVisits --column papers-rule --seed 0
# 16 particles, 20 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.554206
model: nsvm-paper
settings:
  standardize: true
  C: 2.127
  ascent_rate: 0.0672
  epochs: 1
  epsilon: 0.01035
  gamma: 29.35
  hidden_scale: 0.5271
  init_scale: 0.05629
  learning_rate: 1.735
  n_hidden: 1
  n_networks: 40
  p1: 0.1055
  p2: 0.0013
  sweeps: 2
