// The buzz and the chime. iOS has no buzz, and no browser plays a sound before the page has been touched.

const chime = new Audio("sounds/your_turn.wav");
chime.preload = "none";
let timer = 0;

// Playing it in silence during a tap lets it be played later without one.
addEventListener(
  "click",
  async () => {
    chime.muted = true;
    await chime.play().catch(() => {});
    if (chime.muted) chime.pause();
  },
  { once: true },
);

/**
 * @param {number} delay In milliseconds.
 * @param {boolean} aloud
 */
export function alertIn(delay, aloud) {
  cancelAlert();
  timer = setTimeout(() => {
    if (navigator.userActivation?.hasBeenActive === false) return;
    navigator.vibrate?.([120, 60, 120]);
    if (!aloud) return;
    chime.muted = false;
    chime.currentTime = 0;
    chime.play().catch(() => {});
  }, delay);
}

export function cancelAlert() {
  clearTimeout(timer);
}
