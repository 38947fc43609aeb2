extends: units
n_hidden: {log_integer: [1, 64], start: 16}
alpha: {log: [0.0001, 100], start: 1}
max_iter: {log_integer: [5, 400], start: 200}
activation: {choice: [tanh, relu, logistic], start: tanh}
