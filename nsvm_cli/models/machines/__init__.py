"""The SVM and the NSVM. A fit flows one way, through stages that know no estimator:

table ──features.fit_units──▶ Units ──training.train──▶ FeatureMap ──solving.solve──▶ Solved
"""
