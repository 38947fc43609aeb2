extends: svm
n_hidden: {log_integer: [1, 16], start: 8}
epochs: {log_integer: [2, 100], start: 30}
init_scale: {log: [0.003, 1], start: 0.05}
hidden_scale: {log: [0.2, 4], start: 1}
learning_rate: {log: [0.0001, 0.1], start: 0.01}
scale_rate: {log: [0.0003, 0.2], start: 0.02}
mixing_rate: {log: [0.0001, 0.1], start: 0.01}
