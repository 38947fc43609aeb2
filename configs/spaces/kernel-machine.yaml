# Our SVM beyond libsvm's: Matérn kernels, a ridge that rounds the loss into Huber's, and the
# paper's bias. The late ranges start at libsvm's model, so the first half of a search tunes that.
equal_columns: {choice: [true, false], start: true}
C: {log: [0.3, 2000], start: 3}
gamma: {log: [0.002, 3], start: 0.03}
epsilon: {linear: [0, 1.1], start: 0.05, tasks: [regression]}
ridge: {log: [0.0005, 0.5], start: 0.0005, late: true}
kernel: {choice: [matern32, rbf, matern52], start: rbf, late: true}
mean_bias: {choice: [false, true], start: false, late: true, tasks: [regression]}
