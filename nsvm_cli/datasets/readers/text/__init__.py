"""Tables that are text: delimited, ARFF and KEEL, and libsvm."""
