"""Only test_*.py runs with the other tests. The rest need dist/, and have make targets of their own."""

import pytest

pytest.register_assert_rewrite("tests.packaging.installed")
