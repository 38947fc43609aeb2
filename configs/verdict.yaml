extends: [shared/models.yaml, shared/paper-sets.yaml, shared/suite-regression.yaml]
kind: verdict
title: When does training features through the dual pay?
notes:
  - >-
    ga-svm is the paper's SVM. The paper's rule, or nsvm-paper, is its NSVM. A reading is one way to
    fill in what the paper leaves open: the networks take a step for the mean error or for each
    pattern, and the SVM is kept or restarted between epochs. Random networks are the paper's, never
    trained.
  - >-
    Our training is nsvm with tuned settings, where each network sees one input. Two-stage fits its
    networks to the target first, and then the SVM. No networks is its SVM alone, with the same
    choice of kernels and losses. Our defaults are nsvm with nothing searched, which adds a capacity
    term to the dual. Fixed features is the same with neither networks nor learnt scales for the
    inputs. We added the comparison of those two after a first look at the results.

# On Diabetes the largest searches run into the ends of the usual ranges.
datasets:
  diabetes:
    ranges:
      paper-3200:
        n_networks: {log_integer: [1, 192], start: 12}
        sweeps: {log_integer: [1, 400], start: 10}
      ga-svm-3200:
        ascent_rate: {log: [0.01, 2], start: 0.5}
        sweeps: {log_integer: [5, 4000], start: 100}

columns:
  # nsvm-paper steps once an epoch for the mean error, and keeps its SVM between epochs.
  paper-pattern: {model: nsvm-paper, settings: {backprop: pattern}, tuning: once}
  paper-restart:
    model: nsvm-paper
    settings: {restart: true}
    space: nsvm-paper-restart
  paper-pattern-restart:
    model: nsvm-paper
    settings: {backprop: pattern, restart: true}
    space: nsvm-paper-restart
  paper-untrained:
    model: nsvm-paper
    settings: {epochs: 0}
    space: nsvm-paper-untrained

  ga-svm-80: {model: ga-svm, tuning: once, search: {particles: 8, iterations: 5}}
  paper-80: {model: nsvm-paper, tuning: once, search: {particles: 8, iterations: 5}}
  ga-svm-3200: {model: ga-svm, tuning: once, search: {particles: 40, iterations: 40}}
  paper-3200: {model: nsvm-paper, tuning: once, search: {particles: 40, iterations: 40}}

  # The suite's columns are in unlike units, so there every model standardises them.
  plain-ga-svm: {title: ga-svm, model: ga-svm, settings: {standardize: true}, tuning: once}
  papers-rule: {title: the paper's rule, model: nsvm-paper, settings: {standardize: true}, tuning: once}
  random-features:
    title: random networks
    model: nsvm-paper
    settings: {standardize: true, epochs: 0}
    space: nsvm-paper-untrained
  our-training:
    title: our training
    model: nsvm
    settings: {equal_columns: true}
    space: nsvm-with-capacity
  networks-first:
    title: two-stage
    model: nsvm
    settings: {equal_columns: true, epochs: 0}
    space: nsvm-two-stage
  kernel-only:
    title: no networks
    model: ga-svm
    settings: {equal_columns: true, rule: convergent, tol: 0.002}
    space: kernel-machine
  untuned: {title: our defaults, model: nsvm}
  untuned-fixed:
    title: fixed features
    model: nsvm
    settings: {n_hidden: 0, learning_rate: 0, mixing_rate: 0, scale_rate: 0}

readings:
  title: Readings of the paper, on its sets
  datasets: [baseball, boston, concrete, diabetes, electrical, machine-cpu, stock]
  columns: [
    ga-svm, nsvm-paper, paper-pattern, paper-restart, paper-pattern-restart, paper-untrained,
  ]
  margins:
    - {title: "mean step, kept / ga-svm", column: nsvm-paper, rivals: [ga-svm]}
    - {title: "pattern steps, kept / ga-svm", column: paper-pattern, rivals: [ga-svm]}
    - {title: "mean step, restarted / ga-svm", column: paper-restart, rivals: [ga-svm]}
    - {title: "pattern steps, restarted / ga-svm", column: paper-pattern-restart, rivals: [ga-svm]}
    - {title: "mean step, kept / random networks", column: nsvm-paper, rivals: [paper-untrained]}
  notes:
    - nsvm-paper, as in Table 1, takes one step an epoch for the mean error, and keeps its SVM.
    - >-
      Small steps for each pattern add up to the mean's step, so where a search settles on a low
      learning rate, those two readings give nearly the same model.

budgets:
  title: Larger searches, on its three smallest sets
  datasets: [concrete, diabetes, machine-cpu]
  columns: [ga-svm, nsvm-paper, ga-svm-80, paper-80, ga-svm-3200, paper-3200]
  margins:
    - {title: 80 candidates, column: paper-80, rivals: [ga-svm-80]}
    - {title: 640 candidates, column: nsvm-paper, rivals: [ga-svm]}
    - {title: 3200 candidates, column: paper-3200, rivals: [ga-svm-3200]}
  notes:
    - On Diabetes, both searches of 3200 candidates also have wider ranges.

tables:
  title: The suite's regression tables
  datasets: [
    CPS1985, CollegeDistance, DoctorVisits, PhDPublications, RecreationDemand, TeachingRatings,
    BudgetUK, Clothing, Diamond, Star, Workinghours, Credit, nlschools, car_prices, hotel_rates,
    stackoverflow, babies, fastfood, econmath, hprice3,
  ]
  columns: [
    plain-ga-svm, papers-rule, random-features, our-training, networks-first, kernel-only, untuned,
    untuned-fixed,
  ]
  test_size: 0.25
  tuning_one_in: 2
  search: {folds: 4, splits: 4}
  runs: 20
  margins:
    - {title: paper's rule / ga-svm, column: papers-rule, rivals: [plain-ga-svm]}
    - {title: paper's rule / random networks, column: papers-rule, rivals: [random-features]}
    - {title: our training / no networks, column: our-training, rivals: [kernel-only]}
    - {title: our training / two-stage, column: our-training, rivals: [networks-first]}
    - {title: our training / ga-svm, column: our-training, rivals: [plain-ga-svm]}
    - {title: our defaults / fixed features, column: untuned, rivals: [untuned-fixed]}
  notes:
    - >-
      Under our defaults and fixed features, the capacity term chooses the kernel's width and the
      ridge from all of a split's training rows.
    - The suite experiment credits the tables.
