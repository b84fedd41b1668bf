"""Browsers at one table. The store is read only to choose their moves."""

from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.harness import SHORT_PHONE, control, press, visit
from tests.labels import label
from tests.matches.helpers import plain_move, steps
from trainer.app.server.middleware import COOKIE
from trainer.core.token import new_token

COMPILING = 300_000  # milliseconds that the coach may need the first time
# A deal has some 150 taps, and Playwright's own click and wait cost more than the app does.
_TAP_EACH = """async (targets) => {
  const app = document.querySelector(".trainer");
  const once = (find) => new Promise((resolve) => {
    const look = () => {
      // For a moment after a real tap, a shield covers whatever has come under the finger.
      const found = app.ariaBusy === "false" && !document.querySelector(".shield") && find();
      if (found) resolve(found), watcher.disconnect();
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
    look();
  });
  for (const [selector, place] of targets) {
    const target = await once(() => app.querySelectorAll(selector)[place]);
    const { x, y, width, height } = target.getBoundingClientRect();
    const touched = document.elementFromPoint(x + width / 2, y + height / 2);
    if (target.disabled || !target.contains(touched))
      throw new Error(`No finger can tap ${target.outerHTML} under ${touched?.className}`);
    target.click();
    await new Promise(setTimeout);
  }
  await once(() => true);
}"""


def tap_each(page, *targets):
    """Each is a selector and a place among its matches, and must lie in view and uncovered."""
    page.evaluate(_TAP_EACH, [list(target) for target in targets])


class Room:
    def __init__(self, server, store, new_page):
        self.server, self.store, self._new_page, self.phones = server, store, new_page, {}

    def device(self, address):
        page, token = self._new_page(SHORT_PHONE, reduced_motion="reduce"), new_token()
        self.store.learner(token).set_preference("play-speed", "instant")
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": self.server.url}])
        visit(page, self.server.url + address)
        return page, token

    def open(self, page, token, names):
        """The page has the form filled in."""
        press(page, "table-open")
        [table] = self.store.tables.of_learner(self.store.learner(token).id)
        self.host, self.id, self.phones = page, table.id, dict.fromkeys(names, page)

    def join(self, *names):
        for name in names:
            self.phones[name], _ = self.device(f"/table?code={self.table.code}")
            self.phones[name].get_by_label(label("table-nickname")).first.fill(name)
            press(self.phones[name], "table-join")
        helps = self.host.get_by_role("group", name=label("table-help-for"))
        expect(helps).to_have_count(len(self.phones))

    @property
    def table(self):
        return self.store.tables.by_id(self.id)

    def turn_off_help(self):
        for chip in control(self.host, "table-help-is", help="off").all():
            chip.click()
            expect(chip).to_have_attribute("aria-pressed", "true")

    def at_a_persons_turn(self):
        for _ in range(COMPILING // 50):
            if not (table := self.table).bot_is_due and table.deal:
                return table
            self.host.wait_for_timeout(50)
        raise TimeoutError

    def move(self):
        """False once the deal is over. No phone is told to look: each must hear by itself."""
        table = self.at_a_persons_turn()
        if not table.in_play:
            return False
        seat = SimpleNamespace(history=table.seen_from(table.turn))
        ids = [choice.id for choice in seat.history.play.scene(seat.history.now).choices]
        turn, targets = ".playing:not(.waiting, .reeling)", []
        for taps in steps(seat, plain_move(seat)):
            targets += [(f"{turn} button.card[data-card='{card}']", 0) for card in taps.cards]
            if taps.choice:
                targets.append((f"{turn} .choices button", ids.index(taps.choice) if ids else 0))
        tap_each(self.phones[table.at(table.turn).nickname], *targets)
        assert self.table.step > table.step
        return True
