"""Downloads and imports the progress file. A file with another name asks whose it is."""

from functools import partial
from typing import Any

from trainer.app import ui
from trainer.app.runtime.visit import Visit, uploaded
from trainer.core.reason import Reason
from trainer.progress.models.values import LONGEST_NAME, likeness, read_name
from trainer.progress.transfer.file import LARGEST_FILE, ProgressFile, read_file


def file_part(visit: Visit) -> list[ui.Node]:
    say, store, me = visit.say, visit.site.store, visit.me
    waiting = visit.remember("progress file", list[ProgressFile])

    def export() -> None:
        name = f"card-trainer-progress-{visit.today}.json"
        visit.download(name, store.export(visit.tab.token), "application/json")

    def receive(value: Any) -> None:
        file = read_file(uploaded(value)[1])
        if likeness(file.name) == likeness(me.name) or not (me.name or me.state.has_work):
            _restore(visit, file)
        else:
            waiting[:] = [file]

    if waiting:
        return [_whose(visit, waiting[0])]
    return [
        ui.paragraph(say("progress-file-about")),
        ui.row(
            ui.button(say("progress-export"), visit.on("export", export)),
            ui.upload(say("progress-import"), visit.on_value("import", receive), LARGEST_FILE),
            cls="fill",
        ),
    ]


def _restore(visit: Visit, file: ProgressFile, name: str | None = None) -> None:
    new = visit.site.store.restore(visit.tab.token, file, name)
    visit.forget("progress file")
    added = Reason("progress-imported", answers=new.attempts, steps=new.steps)
    visit.tell(added if new.attempts or new.steps else Reason("progress-nothing-new"))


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
