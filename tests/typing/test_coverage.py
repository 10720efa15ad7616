"""No public name is left out of the typing test."""

import re
from pathlib import Path

import pytest

import langchain_aro
from langchain_aro import aetheris, store, testing

PACKAGES = {"aro": langchain_aro, "aetheris": aetheris, "store": store, "testing": testing}


@pytest.mark.parametrize("name", PACKAGES)
def test_each_public_name_is_type_checked(name):
    source = Path(__file__).with_name("public_api.py").read_text()
    assert set(PACKAGES[name].__all__) - set(re.findall(rf"\b{name}\.(\w+)", source)) == set()
