# For nsvm-ae with the paper's random weights, ε-insensitive loss and gradient ascent.
C: {log: [0.001, 0.1], start: 0.01}
epsilon: {log: [0.005, 0.5], start: 0.05}
ascent_rate: {log: [0.03, 1.5], start: 0.5}
p1: {log: [0.003, 0.3], start: 0.03}
epochs: {log_integer: [60, 300], start: 150}
init_scale: {log: [0.1, 3], start: 0.5}
hidden_scale: {log: [0.001, 0.5], start: 0.01}
learning_rate: {log: [0.00003, 0.002], start: 0.0003}
n_hidden: {log_integer: [1, 16], start: 1, late: true}
sweeps: {log_integer: [1, 10], start: 1, late: true}
