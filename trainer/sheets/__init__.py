"""Pages to print. Each is one self-contained HTML file, drawn from Scenes and lessons."""

from trainer.sheets.habits import habits_sheet
from trainer.sheets.reminder import reminder_card
from trainer.sheets.worksheet import Task, worksheet

__all__ = ["Task", "habits_sheet", "reminder_card", "worksheet"]
