"""What every command does with bad arguments."""

import pytest


@pytest.mark.parametrize("arguments", [(), ("dance",), ("demo", "--matches", 0), ("image",)])
def test_bad_arguments_get_one_line(run, arguments):
    assert run(*arguments).failed_saying("--help")
