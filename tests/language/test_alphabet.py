import pytest

from trainer.language.alphabet import alphabetical


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("bs", "Cvijeta Čedo Ćamil Dino Dunja Džan Đenan Luka Ljilja Zlata Žana"),
        ("en", "7up ana Ćamil Čedo Cvijeta Đenan Dino Émile Eva Zlata"),
        ("bs", "Zlata Дино Ђорђе Ива Јана Лука Љиља Ћира Чедо"),
        ("fa", "آرش احمد بهار پری ژاله کاوه گلی لیلا وحید هما یاسمن"),
    ],
)
def test_names_are_in_the_order_of_the_readers_alphabet(code, names):
    assert sorted(sorted(names.split(), reverse=True), key=alphabetical(code)) == names.split()
