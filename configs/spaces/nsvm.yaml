extends: kernel-machine
epochs: {log_integer: [3, 50], start: 3, late: true}
learning_rate: {log: [0.0005, 0.2], start: 0.0005, late: true}
scale_rate: {log: [0.001, 0.3], start: 0.001, late: true}
init_scale: {log: [0.002, 0.1], start: 0.002, late: true}
hidden_scale: {log: [0.4, 6], start: 1.2, late: true}
# On tables this small, networks that mix the inputs overfit, so each bends one input's axis.
input_share: {choice: [0]}
mixing_rate: {choice: [0]}
