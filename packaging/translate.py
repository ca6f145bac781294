"""Refresh the catalogues in i18n/ from the source, and compile them."""

import argparse
import io
import sys
from pathlib import Path

from translations import linguist
from translations.checks import catalogue_problems, source_problems

ROOT = Path(__file__).resolve().parent.parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--check",
        nargs="*",
        choices=linguist.LANGUAGES,
        metavar="CODE",
        help="change nothing; list what is stale, unfinished or wrong in these or all languages",
    )
    languages = parser.parse_args().check
    if languages is None:
        linguist.refresh(ROOT)
        print(f"Refreshed and compiled {len(linguist.compile_all(ROOT / 'i18n'))} catalogues.")
    extracted = linguist.extract(ROOT)
    problems = list(source_problems(ROOT, extracted))
    if languages is not None:
        for language in languages or linguist.LANGUAGES:
            problems += catalogue_problems(ROOT, language, extracted)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A Windows pipe cannot encode every string.
        sys.stdout.reconfigure(errors="backslashreplace")
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
