extends: [shared/models.yaml, shared/paper-sets.yaml]
kind: metaparameters
title: Which of the paper's metaparameters matter?

datasets:
  stock: {runs: 300}  # its fits are by far the slowest

studied: survey
searched: {search-6: 6, search-3: 3, search-0: 0}

# A constant can only be universal on standardised data.
columns:
  search-13: {model: nsvm-paper, settings: {standardize: true}, tuning: once}
  search-6:
    model: nsvm-paper
    settings: {standardize: true}
    tuning: once
    search: {particles: 12, iterations: 12}
  search-3:
    model: nsvm-paper
    settings: {standardize: true}
    tuning: once
    search: {particles: 8, iterations: 8}
  search-0: {model: nsvm-paper, settings: {standardize: true}}
  # Table 1's swarms gather too soon to tell one setting from another. These stay spread out.
  survey:
    model: nsvm-paper
    settings: {standardize: true}
    tuning: once
    search: {particles: 150, iterations: 3, splits: 6}
only_columns: [search-13, search-6, search-3, search-0, survey]

margins:
  - {title: 6 searched, column: search-6, rivals: [search-13]}
  - {title: 3 searched, column: search-3, rivals: [search-13]}
  - {title: none searched, column: search-0, rivals: [search-13]}

notes:
  - >-
    Every column is nsvm-paper on standardised data. search-13 searches all its settings. survey is
    the wide and short search whose histories give the ranks and the constants. The rest search only
    the highest ranks, with smaller searches to match. constants.csv has what each set was given.
  - >-
    A searched setting is tuned on the rows that it is scored on, and a constant is not. So these
    costs lean high.
