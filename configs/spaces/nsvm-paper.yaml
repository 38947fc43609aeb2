extends: [units, ascent, networks]
C: {log: [0.03, 1000], start: 3}
epsilon: {log: [0.003, 1.5], start: 0.05, tasks: [regression]}
n_networks: {log_integer: [1, 48], start: 12}
n_hidden: {log_integer: [1, 48], start: 8}
hidden_scale: {log: [0.02, 3], start: 0.3}
gamma: {log: [0.02, 50], start: 1}
epochs: {log_integer: [1, 120], start: 20}
sweeps: {log_integer: [1, 100], start: 10}
learning_rate: {log: [0.001, 3], start: 0.1}
