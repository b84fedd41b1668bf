// What is typed is what is used: a field with `change`, or in an autosave form, is sent before
// whatever is tapped next.
import { editing, specOf } from "./dom.js";
import { send } from "./connection.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const PAUSE_MS = 300;
/** @type {Set<Field>} */
const unsent = new Set();
/** @type {Set<Promise<boolean>>} Each tells whether the server took what was typed. */
const underWay = new Set();
let timer = 0;

/**
 * @param {unknown} node
 * @returns {node is Field}
 */
const isField = (node) => node instanceof Element && node.matches("input, textarea, select");

/** @param {Field} field */
const showValueInForce = (field) => {
  field.value = specOf(field).value ?? "";
};

/** @param {Field} field */
async function sendField(field) {
  const [{ change }, { form, value }] = [specOf(field), field];
  unsent.delete(field);
  if (change) await send(change, value);
  else if (form?.checkValidity()) await sendForm(form);
  else if (value) return form?.reportValidity() ?? false;
  else return true;
  const taken = !document.querySelector(".flash .notice.bad");
  if (field.value !== value) return taken; // the typing went on
  if (taken) {
    editing.delete(field);
    if (!(change && field === document.activeElement)) showValueInForce(field);
  } else field.setAttribute("aria-invalid", "true");
  return taken;
}

/** @param {HTMLFormElement} form */
const sendForm = (form) => send(specOf(form).submit, Object.fromEntries(new FormData(form)));

/** @param {Field} field */
function start(field) {
  const sending = sendField(field).finally(() => underWay.delete(sending));
  underWay.add(sending);
}

/**
 * Sends what has been typed, except in the field or form that the reader is still in.
 * @param {Element | null} within
 * @returns {Promise<boolean> | null} Whether all was taken; null if there is nothing to wait for.
 */
export function sendTyped(within = null) {
  for (const field of unsent) {
    if (!field.isConnected) unsent.delete(field);
    else if (!(field.form ?? field).contains(within)) start(field);
  }
  return underWay.size ? Promise.all(underWay).then((taken) => taken.every(Boolean)) : null;
}

/**
 * A form's other buttons, such as Clear, take the place of what was typed in it.
 * @param {HTMLFormElement} form
 */
export function discardTyped(form) {
  for (const field of [...form.elements].filter(isField)) {
    unsent.delete(field);
    editing.delete(field);
    field.removeAttribute("aria-invalid");
    showValueInForce(field);
  }
}

/** @param {HTMLElement} root */
export function listenToTyping(root) {
  // A field that is left by a tap is sent with that tap, which can then wait for the reply.
  let pressing = false;
  addEventListener("mousedown", () => {
    pressing = true;
  }, true);
  addEventListener("mouseup", ({ target }) => {
    pressing = false;
    setTimeout(() => sendTyped(target instanceof Element ? target : null));
  }, true);

  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!pressing && document.hasFocus()) sendTyped(relatedTarget instanceof Element ? relatedTarget : null);
  });

  root.addEventListener("input", ({ target }) => {
    if (!isField(target) || !(specOf(target).change || target.form?.hasAttribute("data-autosave"))) return;
    unsent.add(target);
    editing.add(target);
    target.removeAttribute("aria-invalid");
    clearTimeout(timer);
    // An empty field, or a lone minus, is on its way to another value.
    if (specOf(target).change && !["", "-"].includes(target.value)) timer = setTimeout(() => unsent.has(target) && start(target), PAUSE_MS);
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const field = [...form.elements].find(isField);
    sendTyped(form);
    if (field && form.hasAttribute("data-autosave")) start([...unsent].find((one) => one.form === form) ?? field);
    else sendForm(form);
  });
}
