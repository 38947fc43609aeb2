epochs: {log_integer: [80, 800], start: 200}
learning_rate: {log: [0.3, 4], start: 1}
noise: {log: [0.01, 0.8], start: 0.05}
l1: {log: [0.00001, 0.01], start: 0.0001}
init_scale: {log: [0.03, 1], start: 0.1}
