// The app may live under a base path. Addresses from the server never include it.
const base = new URL(import.meta.url).pathname.split("/_stcore/")[0];

/** @param {string} address */
export const withBase = (address) => (address.startsWith("/") ? base + address : address);

export const here = () => (location.pathname.slice(base.length) || "/") + location.search;

/** Where other people open the app. Community Cloud shows it at its root, in a frame from /~/+. */
export const home = location.origin + base.replace(/\/~\/\+$/, "");

/** @param {string} name A file of this folder. */
export const asset = (name) => new URL(name, import.meta.url).href;
