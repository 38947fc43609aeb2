# Found by: nsvm reproduce table2 --retune --only eyes-10 --column dae --seed 0
# 8 particles, 5 iterations, 4 splits of repeated 4-fold. Search score (optimistic): 0.141843
model: dae
settings:
  n_components: 10
  epochs: 110
  init_scale: 0.03714
  l1: 0.002648
  learning_rate: 1.251
  noise: 0.2638
