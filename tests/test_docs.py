import doctest
from pathlib import Path


def test_the_api_examples_run(compiled_search):
    page = Path(__file__).parents[1] / "docs" / "api.md"
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
