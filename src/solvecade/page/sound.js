// The window's short sounds. A guest has no settings, so their browser keeps whether it is muted.

import { latest } from "./session.js";

/** @type {Promise<Record<string, [number, number][]>> | undefined} */
let tunes;
/** @type {AudioContext | undefined} */
let speaker;

export function isMuted() {
  return latest.is_owner
    ? !latest.preferences.sound
    : document.cookie.includes("solvecade-muted=1");
}

export function toggleSound() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS.
  document.cookie = `solvecade-muted=${Number(!isMuted())}; max-age=31536000; samesite=lax`;
}

/** @param {string} name @param {number} [delay] In seconds. */
export async function play(name, delay = 0) {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  tunes ??= fetch(new URL("tunes.json", import.meta.url)).then((answer) => answer.json());
  const tune = (await tunes.catch(() => null))?.[name] ?? [];
  speaker ??= new AudioContext();
  speaker.resume();
  let start = speaker.currentTime + delay;
  for (const [frequency, seconds] of tune) {
    const note = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const loudness = new GainNode(speaker, { gain: 0 });
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.25, start + 0.003);
    loudness.gain.exponentialRampToValueAtTime(0.005, start + seconds);
    note.connect(loudness).connect(speaker.destination);
    note.start(start);
    start += seconds;
    note.stop(start);
  }
}
