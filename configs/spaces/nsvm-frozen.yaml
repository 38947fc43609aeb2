extends: [kernel-machine, networks]
gamma: {log: [0.001, 100], start: 1}
n_networks: {log_integer: [2, 32], start: 16}
output: {choice: [linear, tanh], start: linear}
