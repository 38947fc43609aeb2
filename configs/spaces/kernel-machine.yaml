# Our SVM beyond libsvm's: Matérn kernels, a ridge that rounds the loss into Huber's, and the
# paper's bias. The late ranges start at libsvm's model, so the first half of a search tunes that.
extends: svm
ridge: {log: [0.0005, 0.5], start: 0.0005, late: true}
kernel: {choice: [matern32, rbf, matern52], start: rbf, late: true}
mean_bias: {choice: [false, true], start: false, late: true}
