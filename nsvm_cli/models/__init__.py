"""scikit-learn estimators on the engine, the baselines and the model file."""
