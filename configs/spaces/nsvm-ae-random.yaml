# For nsvm-ae with `init: random`.
training_ridge: {log: [0.08, 1.5], start: 0.3}
p1: {log: [0.003, 0.3], start: 0.03}
epochs: {log_integer: [60, 250], start: 150}
init_scale: {log: [0.1, 2], start: 0.5}
hidden_scale: {log: [0.001, 0.05], start: 0.01}
learning_rate: {log: [0.00003, 0.002], start: 0.0003}
