import pytest
from hypothesis import given
from hypothesis import strategies as st

from gelfand.match.setup.sizes import parse_size


@pytest.mark.parametrize("text", ["8x5", "8X5", "8×5", " 8 x 5 ", "\uff18x\uff15"])
def test_a_size_may_be_typed_in_several_ways(text):
    assert parse_size(text) == (8, 5)


@pytest.mark.parametrize("text", ["0", "101", "-3", "8x0", "9" * 5000])
def test_a_size_out_of_range_is_told_the_range(text):
    with pytest.raises(ValueError, match="1 to 100"):
        parse_size(text)


@pytest.mark.parametrize("text", ["eight", "8.5", "8x", "", "2²", "1_0"])
def test_a_size_that_is_no_number_is_quoted(text):
    with pytest.raises(ValueError, match=f'"{text}" is not a size'):
        parse_size(text)


@given(st.text() | st.text("0123456789xX× -+"))
def test_any_text_is_a_size_or_a_value_error(text):
    try:
        sides = parse_size(text)
    except ValueError as error:
        assert "size" in str(error).lower()
    else:
        assert all(1 <= side <= 100 for side in sides)
