# Our SVM beyond libsvm's: rougher kernels, a ridge that rounds the loss into Huber's, and the
# paper's bias. The late ranges start at libsvm's loss, so the first half of a search keeps that.
equal_columns: {choice: [true, false], start: true}
C: {log: [0.3, 2000], start: 3}
gamma: {log: [0.0003, 3], start: 0.03}
epsilon: {linear: [0, 1.2], start: 0.05, tasks: [regression]}
kernel: {choice: [laplacian, matern32, matern52, rbf], start: rbf}
ridge: {log: [0.0005, 1], start: 0.0005, late: true}
mean_bias: {choice: [false, true], start: false, late: true, tasks: [regression]}
