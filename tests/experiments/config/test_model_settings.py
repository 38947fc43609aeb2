import pytest

from nsvm_cli.errors import InputError
from nsvm_cli.experiments.config.layers import layers
from nsvm_cli.experiments.config.model_settings import check_settings, choose_model


def resolve(*assignments, model=None, config=None):
    given = layers(config, assignments)
    name = choose_model(given, model, "libsvm")
    return name, check_settings(given, name, "regression")


@pytest.mark.parametrize("key", ["C", "settings.C", "model.C", "libsvm.C"])
def test_a_setting_may_be_bare_or_dotted(key):
    assert resolve(f"{key}=4") == ("libsvm", {"C": 4})


@pytest.mark.parametrize("key", ["C", "settings.C", "sklearn.svm.SVR.C"])
def test_an_import_path_keeps_its_dots(key):
    assert resolve(f"{key}=4", model="sklearn.svm.SVR") == ("sklearn.svm.SVR", {"C": 4})


def test_a_bad_value_that_a_later_layer_replaces_is_no_fault(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("C: -1")
    assert resolve("C=2", config=path) == ("libsvm", {"C": 2})


def test_best_yaml_names_its_model_and_set_overrides_it(tmp_path):
    (path := tmp_path / "best.yaml").write_text("model: mlp\nsettings: {alpha: 1e-3, n_hidden: 4}")
    assert resolve("n_hidden=9", config=path) == ("mlp", {"alpha": 0.001, "n_hidden": 9})
    with pytest.raises(InputError, match=r"best\.yaml is for the model 'mlp'"):
        resolve(model="libsvm", config=path)


def test_a_mistyped_key_names_the_file_and_the_nearest_key(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("gama: 2")
    with pytest.raises(InputError, match=r"mine\.yaml.*'gama'.*'gamma'"):
        resolve("C=2", config=path)


@pytest.mark.parametrize(
    ("assignment", "cause"),
    [("C", "KEY=VALUE"), ("C=", "KEY=VALUE"), ("C=-1", "--set: C must be"), ("mlp.alpha=1", "mlp")],
)
def test_a_faulty_assignment(assignment, cause):
    with pytest.raises(InputError, match=cause):
        resolve(assignment)
