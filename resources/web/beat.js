// The beat of a challenge. An audio element would sound it too late to play by ear.

import { page } from "./parts.js";

/** @type {AudioContext | undefined} */
let context;

// A browser lets sound start only during a tap, such as the one on Ready.
addEventListener("click", () => {
  if (!page.aloud || !document.querySelector(".challenge") || !window.AudioContext) return;
  context ??= new AudioContext();
  void context.resume();
});

export function beat() {
  if (!page.aloud || context?.state !== "running") return;
  const now = context.currentTime;
  const tone = new OscillatorNode(context, { frequency: 880 });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.4, now).exponentialRampToValueAtTime(0.001, now + 0.12);
  tone.connect(volume).connect(context.destination);
  tone.start(now);
  tone.stop(now + 0.12);
}
