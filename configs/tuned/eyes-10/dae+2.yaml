# Found by: nsvm reproduce table2 --retune --only eyes-10 --column dae --seed 0
# 12 particles, 10 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.142004
model: dae
settings:
  n_components: 10
  epochs: 175
  init_scale: 0.03075
  l1: 0.002636
  learning_rate: 0.3597
  noise: 0.5572
