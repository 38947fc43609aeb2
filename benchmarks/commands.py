"""Whole commands, start-up included, each beside the script that a user would run instead.

python benchmarks/commands.py    (on an idle machine)
"""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
from sklearn.datasets import make_friedman1
from timing import heading, quickest, row, timed

NSVM = str(Path(sys.executable).with_name("nsvm"))
READ = "import pandas as pd, pickle; from sklearn.svm import SVR; t = pd.read_csv('{}').values; "
FIT = READ + "pickle.dump(SVR(C=3, epsilon=0.15).fit(t[:, :-1], t[:, -1]), open('svr', 'wb'))"
LOAD = "import pickle; m = pickle.load(open('svr', 'rb')); "
PREDICT = LOAD + READ + "pd.Series(m.predict(t[:, :-1])).to_csv('theirs.csv')"
TUNE = READ + (
    "from sklearn.model_selection import RandomizedSearchCV as Search; "
    "from scipy.stats import loguniform as L; "
    "Search(SVR(), dict(C=L(.03, 300), gamma=L(3e-4, 100), epsilon=L(.003, 1)), n_iter=240, "
    "n_jobs=-1, random_state=0).fit(t[:400, :-1], t[:400, -1])"
)
COMPARE = READ + (
    "from sklearn.model_selection import ShuffleSplit, cross_val_score as score; "
    "[score(SVR(C=C), t[:, :-1], t[:, -1], cv=ShuffleSplit(1000), n_jobs=-1) for C in (1, 3)]"
)
IMPORT = "import sklearn.svm, pandas", "importing sklearn.svm and pandas"
CASES = [
    ("--help", "import numpy, click", "importing NumPy and click"),
    ("train diabetes", *IMPORT),
    ("train 10000.csv --model nsvm", FIT.format("10000.csv"), "pandas and libsvm"),
    ("train 3000.csv --model nsvm --out m.nsvm", FIT.format("3000.csv"), "pandas and libsvm"),
    ("inspect m.nsvm", LOAD, "unpickling libsvm"),
    ("predict m.nsvm 500.csv --out p.csv", PREDICT.format("500.csv"), "pandas and libsvm"),
    ("predict m.nsvm 100000.csv --out p.csv", PREDICT.format("100000.csv"), "pandas and libsvm"),
    ("tune 500.csv --pso --out {}", TUNE.format("500.csv"), "240 random libsvm candidates"),
    (
        "compare 500.csv --model nsvm --model ga-svm --runs 1000 --out {}",
        COMPARE.format("500.csv"),
        "cross_val_score of two libsvms",
    ),
]
FIRST_USES = "train diabetes", "train 500.csv --out a.nsvm", "predict a.nsvm 500.csv --out p.csv"


def run(*command, **environment):
    subprocess.run(command, check=True, capture_output=True, env=os.environ | environment)


def nsvm(arguments, **environment):
    """Each run gets a new folder, or it would resume the last one."""
    run(NSVM, *arguments.format(mkdtemp(dir=".")).split(), **environment)


def main():
    for rows in (500, 3000, 10_000, 100_000):
        table = np.column_stack(make_friedman1(rows, 8, noise=1, random_state=rows))
        np.savetxt(f"{rows}.csv", table, "%.5f", ",", header="a,b,c,d,e,f,g,h,y", comments="")
    run(sys.executable, "-c", "import nsvm_cli.models.warm_up as w; w.compile_engine()")
    heading("Commands", "Command", "Seconds", "Peer", "Time / peer")
    for arguments, script, peer in CASES:
        actions = partial(nsvm, arguments), partial(run, sys.executable, "-c", script)
        mine, theirs = quickest(*actions, seconds=5)
        row(f"`nsvm {arguments.partition(' --out')[0]}`", mine, peer, mine / theirs)
    (imports,) = quickest(partial(run, sys.executable, "-c", IMPORT[0]), seconds=5)
    for arguments in FIRST_USES:
        first = timed(partial(nsvm, arguments, NUMBA_CACHE_DIR=mkdtemp(dir=".")))[1]
        row(
            f"`nsvm {arguments.partition(' --out')[0]}`, compiling",
            first,
            IMPORT[1],
            first / imports,
        )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
