// Turns clicks, forms, files and keys into events for the server.
import { send } from "./line.js";

const SETTLE_MS = 350;

export function listen(root, go, toast, words) {
  let last = { target: null, at: 0 };

  root.addEventListener("click", (event) => {
    const target = event.target.closest("a, button");
    if (!target) return;
    // The second click of a double click must not press whatever has just appeared under it.
    const stray = event.detail > 1 && target !== last.target && Date.now() - last.at < SETTLE_MS;
    last = { target, at: Date.now() };
    if (stray && !target.dataset.card) return event.preventDefault();
    const { tap, click, copy, href, target: window } = target.spec;
    if (tap) tap();
    else if (click) send(click);
    else if (copy) share(new URL(copy, location.href).href, toast, words());
    else if (href?.startsWith("/") && !window && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      go(href);
    }
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.spec.submit, Object.fromEntries(new FormData(event.target)));
  });

  root.addEventListener("change", ({ target }) => {
    if (target.spec.change) send(target.spec.change, target.value);
    if (target.spec.upload && target.files[0]) upload(target);
  });

  // A control with `data-key="ArrowRight"` is also pressed by that key.
  addEventListener("keydown", (event) => {
    if (event.target.matches("input, textarea, select") || event.altKey || event.ctrlKey || event.metaKey) return;
    const target = [...root.querySelectorAll("[data-key]")].find((node) => node.dataset.key.split(" ").includes(event.key));
    if (!target) return;
    event.preventDefault();
    target.click();
  });
}

function upload(input) {
  const [file] = input.files;
  const reader = new FileReader();
  reader.onloadend = () => {
    send(input.spec.upload, { name: file.name, data: reader.result && (reader.result.split(",")[1] ?? "") });
    input.value = "";
  };
  // One byte past the limit is enough for the server to refuse it.
  reader.readAsDataURL(file.slice(0, Number(input.dataset.most)));
}

async function share(href, toast, words) {
  try {
    await navigator.clipboard.writeText(href);
    toast("copied");
  } catch {
    prompt(words["copy-by-hand"], href); // the clipboard needs HTTPS or localhost
  }
}
