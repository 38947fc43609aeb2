# The paper's seven sets and numbers of runs. Small sets need more splits to tune on.
datasets:
  baseball: {title: Baseball, runs: 4000, search: {splits: 20}}
  boston: {title: Boston Housing, runs: 1000, search: {splits: 20}}
  concrete: {title: Concrete Strength, runs: 4000, search: {splits: 60}}
  diabetes: {title: Diabetes, runs: 4000, search: {splits: 60}}
  electrical: {title: Electrical Length, runs: 1000, search: {splits: 20}}
  machine-cpu: {title: Machine-CPU, runs: 1000, search: {splits: 30}}
  stock:
    title: Stock
    runs: 1000
    search: {splits: 10}
    # With little noise, the best settings lie past the ends of the usual ranges.
    ranges:
      nsvm: {scale_rate: {log: [0.001, 1.5], start: 0.001}}
      mlp: {max_iter: {log_integer: [5, 1200], start: 200}}
