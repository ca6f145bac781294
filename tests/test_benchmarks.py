"""Nothing else runs the benchmarks, so a move or a new name could break one unnoticed."""

import importlib
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    "name", sorted(path.stem for path in Path(__file__).with_name("benchmarks").glob("*.py"))
)
def test_a_benchmark_can_be_imported(name):
    assert importlib.import_module(f"tests.benchmarks.{name}").__doc__
