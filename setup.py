"""Hands setuptools the build steps in packaging/build_hook.py; the rest is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import setup

sys.path.insert(0, str(Path(__file__).resolve().parent / "packaging"))

import build_hook

setup(cmdclass=build_hook.COMMANDS, ext_modules=build_hook.extensions())
