// Who this browser is, where the server never sees its cookie.
const KEY = "card_trainer";

/** `keeps` is false in a browser that forgets it at the next reload. */
export const device = { token: stored(), keeps: true };

function stored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** @param {string} offered The server's, for a browser that has none. */
export function adoptToken(offered) {
  device.token ??= stored() ?? offered;
  try {
    localStorage.setItem(KEY, device.token);
  } catch {
    device.keeps = false;
  }
}
