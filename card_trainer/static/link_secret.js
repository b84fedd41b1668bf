// A link carries its secret as `#key=…`, which no browser sends to a server, so no proxy logs it.

/** Takes the secret out of the address bar and the history, for `Visit.on_secret`. */
export function takeSecret() {
  const secret = new URLSearchParams(location.hash.slice(1)).get("key");
  if (secret !== null) history.replaceState(null, "", location.pathname + location.search);
  return secret;
}
