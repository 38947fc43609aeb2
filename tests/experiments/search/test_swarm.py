import subprocess
import sys

import numpy as np

from nsvm_cli.experiments.search.swarm import Swarm

TARGET = np.array([0.02, 0.3, 0.9, 0.6])


def explore(seed):
    swarm, visited = Swarm(16, [0.5] * 4, seed), []
    for _ in range(25):
        visited.append(swarm.positions.copy())
        swarm.move(((swarm.positions - TARGET) ** 2).sum(1).tolist())
    return np.concatenate(visited)


def test_it_finds_a_minimum_near_the_edge_and_stays_in_the_cube():
    visited = explore(0)
    assert visited[0].tolist() == [0.5] * 4
    assert 0 <= visited.min() <= visited.max() <= 1
    assert np.linalg.norm(visited - TARGET, axis=1).min() < 0.03  # 400 random points: about 0.15


def test_it_neither_uses_nor_changes_the_global_generator():
    np.random.seed(1)
    first = explore(0)
    assert np.random.random() == np.random.RandomState(1).random()
    assert (explore(0) == first).all()
    assert (explore(1) != first).any()


def test_it_scatters_again_while_everything_fails():
    swarm = Swarm(4, [0.5], 0)
    before = swarm.positions.copy()
    swarm.move([np.inf] * 4)
    assert (swarm.positions != before).all()


def test_pyswarms_leaves_no_log_file_and_no_handler(tmp_path):
    script = (
        "import logging; from nsvm_cli.experiments.search.swarm import Swarm;"
        "Swarm(2, [0.5], 0).move([1.0, 2.0]); assert not logging.root.handlers"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    assert not list(tmp_path.iterdir())


def test_held_dimensions_stay_at_their_start_until_released():
    swarm = Swarm(8, [0.5, 0.25], 0, held=[1])
    for _ in range(3):
        assert set(swarm.positions[:, 1]) == {0.25}
        swarm.move(swarm.positions.sum(axis=1).tolist())
    swarm.release()
    assert sorted((swarm.positions[:, 1] * 8).astype(int)) == list(range(8))
