"""Says so where progress will not last, and offers the file that keeps it."""

from trainer.app import ui
from trainer.app.runtime.visit import Visit


def threat_to_progress(visit: Visit) -> str | None:
    """The message that names it."""
    if not visit.tab.is_kept:
        return "progress-browser-forgets"
    # Without a proxy in between, the disk is that of whoever started the app.
    if visit.site.may_be_wiped and visit.tab.is_proxied:
        return "progress-server-forgets"
    return None


def keeping_notice(visit: Visit) -> ui.Node:
    if (threat := threat_to_progress(visit)) is None:
        return None
    return ui.row(ui.notice(visit.say(threat)), download_button(visit), cls="departure")


def download_button(visit: Visit) -> ui.Node:
    def download() -> None:
        from trainer.progress_file.exporting import export  # slow to import, and seldom wanted

        name = f"card-trainer-progress-{visit.today}.json"
        visit.download(name, export(visit.me), "application/json")

    return ui.button(visit.say("progress-export"), visit.on("export", download))
