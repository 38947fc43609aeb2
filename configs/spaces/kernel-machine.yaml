# Our SVM beyond libsvm's: Matérn kernels, and a ridge that rounds the loss into Huber's.
# The late ranges start at libsvm's own model, so the first half of a search tunes that.
extends: svm
ridge: {log: [0.0001, 2], start: 0.0001, late: true}
kernel: {choice: [matern32, rbf, matern52], start: rbf, late: true}
