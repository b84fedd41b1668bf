from dataclasses import replace

import pytest
from typer.testing import CliRunner

from tests.app.driver import Driver
from tests.app.solver import solve
from tests.app.teaching import attributes, downloaded, joined, start_class, submit
from tests.stores import Stored, fill
from trainer.accounts import handover
from trainer.app.pages.host import backup
from trainer.app.runtime.host import Host, Lan
from trainer.cli import app
from trainer.language import language_codes
from trainer.storage.topics import read_version

PUZZLE = "/puzzles?game=zandari&theme=sums"


class Switch(Lan):
    can_switch = True

    def turn(self, on):
        self.is_open = on


@pytest.fixture
def site(site):
    return replace(site, lan=Switch(lambda: ["192.168.1.5", "10.0.0.7"], 8501), host=Host())


@pytest.fixture
def host(site):
    return Driver(site).reload(f"/#key={site.host.secret}").press("page-host")


def code_on(phone):
    phone.go("/more").press("page-handover").press("handover-ask")
    return handover.own_code(phone.site.store.learner(phone.token))


def test_only_the_secret_makes_a_browser_the_hosts(site, host, learner):
    link, code = start_class(teacher := Driver(site))
    joined(site, code, "Ana")
    choosing = submit(host, "find phone", code=code_on(learner)).address
    assert "Ana" in host.text
    for address in ("/host", choosing, "/host?view=classes"):
        for action in attributes(host.go(address), "click"):
            learner.go(address).send(action)
            assert "Ana" not in learner.text and "Friday" not in learner.text
            assert not learner.data["effects"]
        assert "whoever started the trainer" in learner.go("/?lang=en").go(address).text
    assert not (site.lan.is_open or learner.state.days)
    for wrong in (link.partition("#key=")[2], "ž\ud800", site.host.secret[:-1]):
        assert "link does not work" in learner.go(f"/#key={wrong}").text
    assert not (learner.offers("page-host") or teacher.go("/more").offers("page-host"))
    assert host.second_tab("/more").offers("page-host")
    host.survive_restart(replace(site, host=Host()))
    assert "whoever started the trainer" in host.go("/host").text


def test_with_no_command_nothing_speaks_of_a_host(site):
    learner = Driver(replace(site, lan=Lan(), host=None))
    assert not learner.go("/progress").offers("page-handover")
    for page in ("/host", "/handover"):
        assert "no host’s page" in learner.go(page).text
    start_class(learner)
    assert "Phones cannot reach this computer." in learner.text


def test_an_invitation_lets_the_host_alone_let_phones_in(site, host, learner):
    for teacher in (host, learner):
        start_class(teacher)
    assert "on the host’s page" in learner.send("let phones in").text
    assert "http://192.168.1.5:8501/class" in host.press("host-let-in").text
    assert "try http://10.0.0.7:8501" in host.go("/host").text
    assert "192.168" not in host.press("host-let-in").text


@pytest.mark.parametrize("lang", language_codes())
def test_a_phone_is_given_its_learner_and_it_is_undone(site, host, lang):
    _, class_code = start_class(Driver(site))
    ana, _ = (solve(joined(site, class_code, name).go(PUZZLE)) for name in ("Ana", "Ben"))
    phone = solve(Driver(site).go(f"{PUZZLE}&lang={lang}"))
    meanwhile, code = phone.state, code_on(phone)
    assert code in phone.reload().text

    submit(host.go(f"/host?lang={lang}"), "find phone", code="WRONG")
    assert not host.offers("host-back")
    submit(host, "find phone", code=code).reload()
    assert host.text.index("Ben") < host.text.index("Ana")
    assert "Ben" not in host.send("search", "an").text
    [give] = (action for action in attributes(host, "click") if action.startswith("give"))
    host.send(give).send(give)
    assert phone.wait().offers("handover-another")
    assert phone.state == ana.state
    assert "Friday" in phone.press("app-go-on").text

    watched = attributes(phone, "data-watch")[-1], attributes(phone, "data-version")[-1]
    host.reload().press("host-undo-named", name="Ana")
    with site.store.database.read_one() as connection:
        assert read_version(connection, watched[0]) > watched[1]  # so the open page asks again
    assert "Friday" not in phone.send("changed", quiet=True).text
    assert phone.state == meanwhile
    assert "Friday" not in phone.reload().text
    assert not host.offers("host-undo-named")


def test_a_class_gets_a_new_link_and_keeps_its_members(site, host):
    old, code = start_class(teacher := Driver(site))
    joined(site, code, "Ana")
    host.press("host-classes").press("host-new-link-named").press("host-cancel")
    assert "Friday" in teacher.reload().text
    host.press("host-new-link-named").press("teach-new-link-yes")
    [new] = attributes(host, "copy")
    assert new.partition("#key=")[2] not in host.text + host.address
    assert "Friday" not in teacher.reload().text + Driver(site).go(old).text
    for one in (Driver(site).go(new), host.press("host-open-class")):
        assert "Ana" in one.go("/teach?view=results").text


def test_the_downloaded_backup_is_restored_by_the_command(
    site, host, tmp_path, opened, monkeypatch
):
    fill(site.store, "cookie")
    (file := tmp_path / "cards.bak").write_bytes(downloaded(host.press("host-backup-download")))
    database = str(tmp_path / "restored")
    assert CliRunner().invoke(app, ["restore", str(file), "--db", database]).exit_code == 0
    assert Stored(opened(database), "cookie") == Stored(site.store, "cookie")
    monkeypatch.setattr(backup, "LARGEST_BACKUP", 0)
    assert "too large to download" in host.press("host-backup-download").text
