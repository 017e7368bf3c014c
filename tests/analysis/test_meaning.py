import math
import subprocess
import sys
from pathlib import Path

import pytest

from graphapi.analysis import meaning
from graphapi.analysis.meaning import DEFAULT_MODEL, load_encoder
from graphapi.errors import UserError


@pytest.fixture(scope="module")
def encoder():
    try:
        return load_encoder(DEFAULT_MODEL)
    except UserError as error:
        if "cannot be used" in str(error):
            raise
        pytest.skip(str(error))


def cosine(first, second):
    return sum(a * b for a, b in zip(first, second, strict=True))


def test_like_meanings_lie_closer_than_unlike_ones(encoder):
    flood, river, tax = encoder.encode(["Forecasting floods", "Predicting when rivers overflow", "Income tax law"])
    assert cosine(flood, river) > cosine(flood, tax) + 0.3


def test_any_text_gives_a_unit_vector(encoder):
    vectors = encoder.encode(["", "word " * 100_000, "洪水", "\ud800"])
    assert [len(vector) for vector in vectors] == [encoder.dimensions] * 4
    assert [math.hypot(*vector) for vector in vectors] == pytest.approx([1] * 4)


def test_any_text_gives_a_unit_vector_for_each_token(encoder):
    for tokens, vectors in encoder.encode_tokens(["", "word " * 100_000, "洪水", "\ud800", "Two words"]):
        assert tokens
        assert [math.hypot(*vector) for vector in vectors] == pytest.approx([1] * len(tokens))


def test_a_token_lies_closest_to_its_synonym(encoder):
    short, long = encoder.encode_tokens(["a big house", "they sold the large farm"])
    assert (len(short.tokens), len(long.tokens)) == (3, 5)
    assert (long.vectors @ short.vectors[1]).argmax() == 3


def test_a_vector_does_not_depend_on_its_batch(encoder):
    texts = [f"Sample {'long ' * (index * 7 % 20)}text {index}" for index in range(20)]
    together = encoder.encode(texts)
    for index in (0, 7, 19):
        assert together[index] == pytest.approx(encoder.encode([texts[index]])[0], abs=1e-4)


def test_a_model_loads_from_a_folder_too(encoder):
    from huggingface_hub import try_to_load_from_cache

    folder = Path(try_to_load_from_cache(DEFAULT_MODEL, "tokenizer.json")).parent
    assert load_encoder(str(folder)).encode(["floods"]) == encoder.encode(["floods"])


def test_a_cached_model_needs_no_network(encoder):
    script = "import socket; from graphapi.analysis.meaning import *; socket.socket.connect = None; "
    script += "print(load_encoder(DEFAULT_MODEL).dimensions)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == str(encoder.dimensions)


@pytest.mark.parametrize(
    ("files", "cause"), [((), "needs tokenizer.json"), (("tokenizer.json", "model.onnx"), "cannot be used")]
)
def test_a_folder_without_a_sound_model_is_a_clear_error(tmp_path, files, cause):
    pytest.importorskip("onnxruntime")
    for name in files:
        (tmp_path / name).write_text("junk")
    with pytest.raises(UserError, match=cause):
        load_encoder(str(tmp_path))


def test_a_missing_folder_is_a_clear_error(tmp_path):
    pytest.importorskip("onnxruntime")
    with pytest.raises(UserError, match="is no folder"):
        load_encoder(str(tmp_path / "missing"))


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(meaning, "find_spec", lambda package: None)
    with pytest.raises(UserError, match=r"pip install .*\[meaning\]"):
        load_encoder("any/model")
