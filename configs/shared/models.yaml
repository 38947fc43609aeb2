# Table 1's five models, and the budget that each gets.
kind: table
seed: 0
test_size: 0.1
search: {particles: 16, iterations: 20, folds: 10, units_apart: true}
searches: 3
columns:
  nsvm: {space: nsvm-with-capacity}
  nsvm-paper: {tuning: once}
  ga-svm: {tuning: once}
  libsvm: {tuning: once}
  mlp: {tuning: once}
