extends: kernel-machine
epochs: {log_integer: [5, 60], start: 20}
learning_rate: {log: [0.0005, 0.1], start: 0.003}
scale_rate: {log: [0.0005, 0.3], start: 0.01}
mixing_rate: {log: [0.0001, 0.03], start: 0.001}
init_scale: {log: [0.003, 0.4], start: 0.02}
hidden_scale: {log: [0.3, 4], start: 1.5}
weight_decay: {log: [3, 3000], start: 100}
input_share: {choice: [0, 1], start: 0}
