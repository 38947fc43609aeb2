kind: reconstruction
title: "Table 2: dimensionality reduction of eye images"
seed: 0
runs: 10
test_size: 0.3333
tuning_one_in: 3
search: {particles: 8, iterations: 5, folds: 4, splits: 4}
searches: 3
unpictured: [lfw-eyes]

datasets:
  eyes-10: {source: eyes, dimensions: 10, title: "eyes, 10 dimensions"}
  eyes-20: {source: eyes, dimensions: 20, title: "eyes, 20 dimensions"}
  eyes-50: {source: eyes, dimensions: 50, title: "eyes, 50 dimensions"}
  lfw-eyes-10: {source: lfw-eyes, dimensions: 10, title: "lfw-eyes, 10 dimensions"}
  lfw-eyes-20: {source: lfw-eyes, dimensions: 20, title: "lfw-eyes, 20 dimensions"}
  lfw-eyes-50: {source: lfw-eyes, dimensions: 50, title: "lfw-eyes, 50 dimensions"}

columns:
  nsvm-ae: {tuning: once, searches: 1}
  nsvm-ae-random: {model: nsvm-ae, settings: {init: random}, space: nsvm-ae-random, searches: 1}
  nsvm-ae-paper:
    model: nsvm-ae
    settings: {init: random, rule: paper, hold: 0}
    space: nsvm-ae-paper
    search: {particles: 12, iterations: 10}
  nsvm-ae-rbf: {tuning: once, searches: 1}
  dae: {tuning: once, search: {particles: 12, iterations: 10}}
  pls:
  pca:

parts:
  - title: The paper's comparison on eyes
    dataset: eyes
    columns: [nsvm-ae-paper, pls, dae]
    claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
  - title: The paper's comparison on lfw-eyes
    dataset: lfw-eyes
    columns: [nsvm-ae-paper, pls, dae]
    claim: The paper says that the NSVM autoencoder outperforms PLS at every size.
  - title: Against plain PCA
    columns: [pca, nsvm-ae, nsvm-ae-random, nsvm-ae-rbf, dae]

margins:
  - {title: nsvm-ae-paper / pls, column: nsvm-ae-paper, rivals: [pls]}
  - {title: nsvm-ae-paper / pca, column: nsvm-ae-paper, rivals: [pca]}
  - {title: nsvm-ae / pls, column: nsvm-ae, rivals: [pls]}
  - {title: nsvm-ae / pca, column: nsvm-ae, rivals: [pca]}
  - {title: nsvm-ae-random / pca, column: nsvm-ae-random, rivals: [pca]}
  - {title: nsvm-ae-rbf / pca, column: nsvm-ae-rbf, rivals: [pca]}
  - {title: dae / pca, column: dae, rivals: [pca]}

notes:
  - >-
    The splits hold out people, so nobody is on both sides. No model got augmented images.
    The paper's two tuned models, nsvm-ae-paper and dae, have more and larger searches than ours.
  - >-
    nsvm-ae-paper is the paper's autoencoder: random weights, the ε-insensitive loss and gradient
    ascent. The others use the squared loss. nsvm-ae and nsvm-ae-rbf start their networks from
    PCA, and nsvm-ae-random and dae from random weights.
  - >-
    nsvm-ae-rbf is not in the paper. Its decoder is a linear map plus RBF or Matérn SVMs, and it
    refines each image's code to lower that image's reconstruction error.
  - >-
    pls is PCA on standardised pixels, which the paper calls PCA. A linear decoder cannot beat
    plain pca on the training images, so a margin of nsvm-ae over pls shows the cost of
    standardising, not a gain over PCA.
  - >-
    Rows marked "as published" are copied from Table 2 of Wiering et al., whose crops are not
    public. The box around the lfw-eyes crops was chosen with the published PCA errors in view.
    Compare models within a row: that an error lies near the published one is no evidence.
  - >-
    eyes: the Database of Faces, AT&T Laboratories Cambridge. lfw-eyes: Labeled Faces in the Wild,
    University of Massachusetts, Amherst. The eye centres in both are model-labelled.

published:
  nsvm-ae-paper:
    eyes-10: 0.1218 ± 0.0004
    eyes-20: 0.0882 ± 0.0004
    eyes-50: 0.0503 ± 0.0002
    lfw-eyes-10: 0.1218 ± 0.0004
    lfw-eyes-20: 0.0882 ± 0.0004
    lfw-eyes-50: 0.0503 ± 0.0002
  dae:
    eyes-10: 0.1211 ± 0.0002
    eyes-20: 0.0890 ± 0.0002
    eyes-50: 0.0537 ± 0.0001 −
    lfw-eyes-10: 0.1211 ± 0.0002
    lfw-eyes-20: 0.0890 ± 0.0002
    lfw-eyes-50: 0.0537 ± 0.0001 −
    wins: 0 - 1
  pls:
    eyes-10: 0.1242 ± 0.0004 −
    eyes-20: 0.0903 ± 0.0003 −
    eyes-50: 0.0519 ± 0.0002 −
    lfw-eyes-10: 0.1242 ± 0.0004 −
    lfw-eyes-20: 0.0903 ± 0.0003 −
    lfw-eyes-50: 0.0519 ± 0.0002 −
    wins: 0 - 3
