// The sounds of a game, made in the browser. They play only for a learner who has turned them on.

/** @type {Record<string, [number, number, number][]>} Each note's pitch, start and length, in hertz and seconds. */
const TUNES = {
  card: [[190, 0, 0.05]],
  gather: [[330, 0, 0.06], [440, 0.06, 0.08]],
  moment: [[523, 0, 0.14], [659, 0.1, 0.14], [784, 0.2, 0.3]],
  won: [[523, 0, 0.14], [659, 0.13, 0.14], [784, 0.26, 0.14], [1047, 0.39, 0.5]],
};
const LATE_MS = 250;
/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playSound(name) {
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  const [context, asked] = [audio, performance.now()];
  // A browser may stay silent until the next tap, and would then play all that had waited at once.
  context.resume().then(() => performance.now() - asked < LATE_MS && schedule(context, name));
}

/**
 * @param {BaseAudioContext} context
 * @param {string} name
 */
export function schedule(context, name) {
  for (const [frequency, after, length] of TUNES[name]) {
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    const start = context.currentTime + after;
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
