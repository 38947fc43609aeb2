# Our SVM beyond libsvm's: Matérn kernels, and a ridge that rounds the loss into Huber's.
C: {log: [0.3, 300], start: 10}
gamma: {log: [0.002, 3], start: 0.03}
epsilon: {log: [0.003, 0.6], start: 0.03, tasks: [regression]}
ridge: {log: [0.002, 2], start: 0.05}
kernel: {choice: [rbf, matern52, matern32], start: matern52}
