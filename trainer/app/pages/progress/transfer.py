"""Downloads and imports the progress file. It asks whose a file is, unless the name says so."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

from trainer.accounts.names import LONGEST_NAME, as_typed, read_name
from trainer.accounts.visitors import has_begun
from trainer.app import ui
from trainer.app.runtime.visit import Visit, uploaded
from trainer.app.ui.keeping import download_button
from trainer.core.reason import Reason
from trainer.progress_file import LARGEST_FILE
from trainer.progress_file.contents import ProgressFile
from trainer.progress_file.file import read_file
from trainer.progress_file.importing import import_file


@dataclass
class _Upload:
    file: ProgressFile | None = None  # until the learner says whose it is


def file_part(visit: Visit) -> list[ui.Node]:
    say, me = visit.say, visit.me
    upload = visit.remember("progress file", _Upload)

    def receive(value: Any) -> None:
        file = read_file(uploaded(value)[1])
        is_own = as_typed(file.name) == as_typed(me.name) if me.name else not has_begun(me)
        if is_own:
            _restore(visit, file)
        else:
            upload.file = file

    if upload.file:
        return [_whose(visit, upload.file)]
    return [
        ui.paragraph(say("progress-file-about")),
        ui.row(
            download_button(visit),
            ui.upload(say("progress-import"), visit.on_value("import", receive), LARGEST_FILE),
            cls="fill",
        ),
    ]


def _restore(visit: Visit, file: ProgressFile, name: str | None = None) -> None:
    done = import_file(visit.me, visit.tab.token, file, name)
    visit.forget("progress file")
    added, left = _counted(done.added), _counted(done.left_out)
    if left:
        visit.tell(Reason("progress-left-out", any=bool(added), added=added, left=left), "info")
    else:
        visit.tell(Reason("progress-imported" if added else "progress-nothing-new", added=added))


def _counted(counts: Counter[str]) -> tuple[Reason, ...]:
    return tuple(Reason("progress-import-count", kind=kind, count=n) for kind, n in counts.items())


def _whose(visit: Visit, file: ProgressFile) -> ui.Node:
    say, mine = visit.say, visit.me.name
    if file.name:
        theirs = visit.on("import as named", partial(_restore, visit, file, file.name))
        label = say("progress-import-as", name=file.name)
        own = ui.button(label, theirs, "primary", focus="whose")
    else:
        named = visit.on_value(
            "import under", lambda value: _restore(visit, file, read_name(ui.typed(value, "name")))
        )
        field = ui.field(say("progress-file-name"), "name", maxlength=LONGEST_NAME, focus="whose")
        own = ui.form(named, say("progress-import-apart"), field)
    merge = visit.on("import here", partial(_restore, visit, file))
    cancel = visit.on("import nothing", partial(visit.forget, "progress file"))
    return ui.stack(
        ui.notice(say("progress-whose", named=bool(file.name), name=file.name)),
        own,
        ui.button(say("progress-import-here", named=bool(mine), name=mine), merge),
        ui.button(say("progress-import-cancel"), cancel, "quiet"),
        key="whose",
        reveal="whose",
    )
