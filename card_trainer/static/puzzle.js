// The component of `st_puzzle`. Each puzzle has a frame, so that no style or script meets the page's.
const FRAME_PX = 900; // the table sizes its cards by the frame, which must not shrink to fit them

/** @param {string} name */
const asset = (name) => new URL(name, import.meta.url).href;

/** @param {{ data: Uint8Array, parentElement: ParentNode, setStateValue: (name: string, value: unknown) => void }} component */
export default function show({ data, parentElement, setStateValue }) {
  const frame = parentElement.querySelector("iframe") ?? addFrame(parentElement);
  const drawing = JSON.parse(new TextDecoder().decode(data));
  const theme = getComputedStyle(frame).colorScheme === "dark" ? "dark" : "light";
  /** @type {import("./puzzle_frame.js").Page} */
  const page = { drawing, theme, tell: (tap) => setStateValue("tap", tap), fit: (height) => fit(frame, height) };
  Object.assign(frame, { title: drawing.title, page });
  frame.contentWindow?.dispatchEvent(new Event("drawing"));
}

/** @param {ParentNode} parent */
function addFrame(parent) {
  const [clip, frame] = [document.createElement("div"), document.createElement("iframe")];
  clip.style.cssText = "height: 420px; overflow: clip; border-radius: 12px";
  frame.style.cssText = `width: 100%; height: ${FRAME_PX}px; border: 0`;
  frame.srcdoc = `<!doctype html><link rel="stylesheet" href="${asset("all.css")}"><script type="module" src="${asset("puzzle_frame.js")}"></script>`;
  clip.append(frame);
  parent.append(clip);
  return frame;
}

/**
 * @param {HTMLIFrameElement} frame
 * @param {number} height
 */
function fit(frame, height) {
  frame.style.height = `${Math.max(height, FRAME_PX)}px`;
  frame.parentElement?.style.setProperty("height", `${height}px`);
}
