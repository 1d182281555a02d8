from stortok_bot.language.purpose.model import trained_model
from tests.tools.training.examples import load_examples
from tests.tools.training.fingerprint import fingerprint


def test_the_weights_were_trained_on_todays_examples_and_features():
    assert trained_model().fingerprint == fingerprint(load_examples()), "run `make model`"
