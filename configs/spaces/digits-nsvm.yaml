# The plain SVM first, then its networks. Unlike a small table's, they may mix the inputs.
extends: digits-svm
ridge: {log: [0.0001, 2], start: 0.0001, late: true}
kernel: {choice: [matern32, rbf, matern52], start: rbf, late: true}
epochs: {log_integer: [3, 50], start: 3, late: true}
learning_rate: {log: [0.0001, 0.1], start: 0.0001, late: true}
scale_rate: {log: [0.0003, 0.3], start: 0.0003, late: true}
mixing_rate: {log: [0.00003, 0.01], start: 0.00003, late: true}
init_scale: {log: [0.001, 0.1], start: 0.001, late: true}
hidden_scale: {log: [0.4, 4], start: 1.2, late: true}
weight_decay: {log: [3, 1000], start: 50, late: true}
input_share: {choice: [0, 1], start: 0, late: true}
