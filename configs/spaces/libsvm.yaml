extends: svm
