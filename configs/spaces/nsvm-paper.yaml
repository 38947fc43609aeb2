extends: [ascent, networks]
C: {log: [0.1, 1000], start: 3}
epsilon: {linear: [0, 1.1], start: 0.05, tasks: [regression]}
n_networks: {log_integer: [2, 24], start: 12}
hidden_scale: {log: [0.05, 2], start: 0.3}
gamma: {log: [0.02, 50], start: 1}
ascent_rate: {log: [0.03, 1.5], start: 0.5}
epochs: {log_integer: [2, 60], start: 20}
sweeps: {log_integer: [1, 50], start: 10}
learning_rate: {log: [0.001, 3], start: 0.1}
