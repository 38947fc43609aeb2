# Networks that start from random weights.
n_networks: {log_integer: [1, 16], start: 6}
n_hidden: {log_integer: [2, 24], start: 8}
init_scale: {log: [0.05, 3], start: 0.5}
hidden_scale: {log: [0.05, 3], start: 0.5}
