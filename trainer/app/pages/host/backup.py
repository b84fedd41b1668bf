"""Downloads the file that `card-trainer backup` writes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from trainer.app import ui
from trainer.app.runtime.visit import Visit
from trainer.core.reason import Reason, Refusal
from trainer.storage.backup import back_up

LARGEST_BACKUP = 100  # MB; a download is held in memory


def backup_panel(visit: Visit) -> ui.Node:
    say, url = visit.say, visit.site.store.database.engine.url

    def download() -> None:
        database, name = Path(str(url.database)), f"card-trainer-{visit.today}.bak"
        if database.stat().st_size > LARGEST_BACKUP * 1_000_000:
            raise Refusal(Reason("host-backup-too-large", most=LARGEST_BACKUP))
        with TemporaryDirectory() as folder:
            back_up(database, file := Path(folder, name))
            visit.download(name, file.read_bytes(), "application/octet-stream")

    if url.get_backend_name() == "sqlite":
        parts = [
            ui.paragraph(say("host-backup-about"), cls="soft"),
            ui.row(ui.button(say("host-backup-download"), visit.on("backup", download))),
        ]
    else:
        parts = [ui.paragraph(say("host-backup-postgres"), cls="soft")]
    return ui.panel(ui.heading(say("host-backup"), 2), *parts, key="backup")
