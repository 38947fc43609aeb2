# From PCA. Like every autoencoder's, these ranges suit any units.
ridge: {log: [0.000001, 0.3], start: 0.000001}
training_ridge: {log: [0.03, 3], start: 0.3}
epochs: {log_integer: [3, 40], start: 10}
init_scale: {log: [0.003, 0.3], start: 0.01}
learning_rate: {log: [0.0001, 0.01], start: 0.001}
mixing_rate: {log: [0.00003, 0.005], start: 0.0003}
