// Plays by itself in a phone's page, and notes when each move was tapped and each screen was shown.
(() => {
  const now = () => performance.timeOrigin + performance.now();
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (pattern) =>
    all("button:not([data-off])").find((each) => pattern.test(each.ariaLabel ?? each.textContent));
  const notes = { moves: [], updated: [], painted: [] };
  performance.setResourceTimingBufferSize(10000);
  let onScreen = () => {};
  let drawsLate = false;

  const json = Response.prototype.json;
  Response.prototype.json = async function () {
    const answer = await json.call(this);
    if (answer.screen && drawsLate) {
      notes.updated.push(now());
      notes.painted.push(now());
      await pause(150);
      setTimeout(onScreen);
    } else if (answer.screen) {
      // The page changes its elements before any timer runs, and paints after its frame's callbacks.
      setTimeout(() => notes.updated.push(now()));
      requestAnimationFrame(() => setTimeout(() => notes.painted.push(now())));
      setTimeout(onScreen);
    }
    return answer;
  };

  const nextScreen = (patience) =>
    new Promise((resolve) => {
      onScreen = resolve;
      setTimeout(resolve, patience);
    });

  /** Whoever holds three cards as their turn ends lays two of them as a rule. */
  function nextButton() {
    const hasIf = named(/, in IF$/);
    const place = named(hasIf ? /^Put .* in THEN/ : /^Put .* in IF/);
    if (place) return place;
    if (hasIf && !named(/, in THEN$/)) return named(/^Card: Score/);
    if (named(/^End my turn/) && all(".hand .card").length >= 3) return named(/^Card: /);
    return all("footer .gold[data-final]")[0];
  }

  /** To the end of one game. Unless hurried, it waits as a finger must for a new button to take taps. */
  async function play(isHurried, isDrawn) {
    drawsLate = !isDrawn && !isHurried;
    document.documentElement.hidden = !isDrawn;
    for (const times of Object.values(notes)) times.length = 0;
    let lastMove;
    while (!named(/^Rematch/)) {
      const button = nextButton();
      const move = button?.dataset.final;
      if (isHurried) button?.removeAttribute("aria-disabled");
      if (button?.hasAttribute("aria-disabled")) await pause(20);
      else if (!button || (move && move === lastMove)) await nextScreen(1000);
      else {
        if (move) notes.moves.push(now());
        lastMove = move;
        button.click();
        await nextScreen(1000);
      }
    }
    document.documentElement.hidden = false;
  }

  window.player = { play, notes };
})();
