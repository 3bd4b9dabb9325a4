// Plays the tone that a view chooses with data-cue, if sound is on.

/** @type {Record<string, number[]>} Each cue's notes, in hertz. Any other cue is silent. */
const CUES = {
  move: [520],
  match: [784, 1175],
  win: [523, 659, 784],
  lose: [330, 247],
  tie: [440, 440],
  finish: [523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.11;
const LOUDEST = 0.3;

/** The volume setting, from 0 to 1. */
export const volume = () => Number(document.documentElement.dataset.volume) / 100;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} cue */
export function play(cue) {
  // Before the first press a browser would hold the tones back, and then play them all at once.
  if (document.documentElement.dataset.sound !== "on" || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [i, frequency] of (CUES[cue] ?? []).entries()) {
    const start = audio.currentTime + i * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fading = new GainNode(audio, { gain: 0 });
    fading.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDEST * volume(), start + 0.01).linearRampToValueAtTime(0, end);
    tone.connect(fading).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
