extends: [kernel-machine, networks]
n_networks: {log_integer: [2, 32], start: 16}
output: {choice: [linear, tanh], start: linear}
