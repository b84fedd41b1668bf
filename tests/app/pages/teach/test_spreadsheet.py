import io

import openpyxl
import pytest

from trainer.app.pages.teach.spreadsheet import spreadsheet, workbook

TEXTS = ["=1+1", "{=1+1}", "+1", "@a", "007", "mailto:a", "<r>&</r>", ' a;b,"c" ', "Učenik ۱"]


@pytest.mark.parametrize("right_to_left", [False, True])
def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers(right_to_left):
    rows = [["Nickname", "Done"], *([text, number] for number, text in enumerate(TEXTS))]
    sheet = openpyxl.load_workbook(io.BytesIO(workbook(iter(rows), right_to_left))).active
    assert [list(row) for row in sheet.values] == rows
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert not any(cell.hyperlink for cell in sheet["A"])
    assert bool(sheet.sheet_view.rightToLeft) is right_to_left


def test_the_csv_is_as_released():
    expected = '\ufeff"Nickname","Done"\r\n"\'=Ž;",2\r\n'.encode()
    assert spreadsheet([["Nickname", "Done"], ["=Ž;", 2]]) == expected
