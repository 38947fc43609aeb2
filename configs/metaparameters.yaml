extends: [shared/models.yaml, shared/paper-sets.yaml]
kind: metaparameters
title: Which of the paper's metaparameters matter?

datasets:
  stock: {runs: 300}  # its fits are by far the slowest

studied: survey
searched: {search-6: 6, search-3: 3, search-0: 0}

# A constant can only be universal on standardised data.
columns:
  # Table 1's swarms gather too soon to tell one setting from another. These stay spread out.
  survey:
    model: nsvm-paper
    settings: {standardize: true}
    tuning: once
    search: {particles: 150, iterations: 3, splits: 6}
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
only_columns: [nsvm-paper, search-6, search-3, search-0, survey]

margins:
  - {title: 6 searched, column: search-6, rivals: [nsvm-paper]}
  - {title: 3 searched, column: search-3, rivals: [nsvm-paper]}
  - {title: none searched, column: search-0, rivals: [nsvm-paper]}

notes:
  - >-
    nsvm-paper is Table 1's, which searches every setting and chooses its units. The other columns
    standardise the data. survey is the wide and short search whose histories give the ranks and
    the constants. The rest search only the highest ranks, with smaller searches to match.
    config.yaml lists the constants that each set was given.
