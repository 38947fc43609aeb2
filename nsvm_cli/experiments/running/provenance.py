"""What a result was made from."""

import platform
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from joblib import cpu_count

from nsvm_cli import __version__
from nsvm_cli.experiments.experiment import Runnable
from nsvm_cli.experiments.running.keys import code_digest, digest, library_versions, outside_code
from nsvm_cli.models.registry import import_paths


def provenance(config: Runnable, data_hashes: Mapping[str, str]) -> dict[str, Any]:
    written = config.as_written()
    paths = [path for model in config.models() for path in import_paths(model)]
    outside = outside_code(*paths)
    return {
        "key": digest(written, data_hashes, code_digest(), outside),
        "seed": written["seed"],
        "data_hashes": dict(data_hashes),
        "code_hash": code_digest(),
        "versions": {"nsvm": __version__, "python": platform.python_version()}
        | library_versions()
        | outside,
        "cpu": {"name": _cpu_name(), "cores": cpu_count(), "system": platform.system()},
    }


def _cpu_name() -> str:
    """`platform.processor()` is empty or vague on Linux."""
    listing = Path("/proc/cpuinfo")
    for line in listing.read_text().splitlines() if listing.exists() else ():
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
