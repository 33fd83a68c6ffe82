// The page's link to its table. It gets a token, waits for each new screen, and sends taps.

/**
 * @typedef {object} Answer
 * @property {string} [token] From `/enter`, if the phone may come in.
 * @property {any} [screen] All that the page draws. From `/enter`, it asks for the code.
 * @property {string} [session] With `version`, it names the screen.
 * @property {number} [version]
 * @property {boolean} [unknown] The token has no session: enter again.
 * @property {boolean} [refused] The host will not do this, or not now.
 */

// In milliseconds. The host answers a poll within ten seconds, with or without news.
const POLL_TIMEOUT = 14000;
const TIMEOUT = 3000;
const RETRIES = [100, 400, 1000, 2000];
// A tap that could not be sent by then was meant for a game that has moved on.
const TAP_LIFE = 8000;
const KNOCK_EVERY = 5000;
const TOKEN = "rulz-token";

/** @returns {string} */
function storedToken() {
  try {
    return localStorage.getItem(TOKEN) ?? history.state?.token ?? "";
  } catch {
    return history.state?.token ?? "";
  }
}

/**
 * Where storage is blocked, the tab's history still keeps it through a reload.
 * @param {string} token
 */
function storeToken(token) {
  try {
    localStorage.setItem(TOKEN, token);
  } catch {
    history.replaceState({ ...history.state, token }, "");
  }
}

/** The invitation in the address, which then leaves the address bar and the tab's history. */
function takeInvitation() {
  const invitation = location.hash.slice(1, 100);
  if (invitation) history.replaceState(history.state, "", location.pathname);
  return invitation;
}

/**
 * @param {string} path
 * @param {object} body
 * @param {number} timeout
 * @param {AbortController} [controller]
 * @returns {Promise<Answer | null>} Null if the host did not answer.
 */
async function post(path, body, timeout, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), timeout);
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: controller.signal,
    });
    return response.ok ? await response.json() : { refused: true };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {number} time
 * @param {AbortSignal} [signal] Ends the pause early.
 * @returns {Promise<unknown>}
 */
function pause(time, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, time);
    signal?.addEventListener("abort", resolve);
  });
}

/**
 * @param {object} page
 * @param {string} page.language
 * @param {(screen: any) => void} page.onScreen
 * @param {(up: boolean) => void} page.onLink Called when the host stops answering, and when it is back.
 * @returns {{tap: (name: string, value?: unknown) => Promise<void>}}
 */
export function connect({ language, onScreen, onLink }) {
  const page = crypto.getRandomValues(new Uint32Array(2)).join("-");
  let invitation = takeInvitation();
  let token = "";
  let isInside = false;
  let seen = { session: "", version: 0 };
  /** @type {any} */
  let shown = null;
  let isUp = true;
  let failures = 0;
  let taps = 0;
  let lastTap = Promise.resolve();
  // Aborting it ends whatever `follow` is waiting for.
  let waiting = new AbortController();

  /** @param {any} screen */
  function show(screen) {
    shown = screen;
    language = screen.language ?? language;
    // A fault in drawing one screen must not stop the next from coming.
    queueMicrotask(() => onScreen(screen));
  }

  /** @param {boolean} up */
  function setLink(up) {
    if (up !== isUp) onLink(up);
    isUp = up;
  }

  /**
   * @param {string} code
   * @param {AbortController} [controller]
   */
  async function enter(code, controller) {
    const body = { language: language.slice(0, 100), token: token || storedToken(), invitation, code };
    const answer = await post("/enter", { ...body, ...seen }, TIMEOUT, controller);
    if (answer?.token) {
      token = answer.token;
      storeToken(token);
      invitation = "";
      isInside = true;
    }
    return answer;
  }

  /** @returns {Promise<boolean>} Whether the host answered. */
  async function knock() {
    const answer = await enter("", waiting);
    // Only once, so as not to wipe what the page says of a typed code.
    if (answer?.screen && (!shown || seen.session)) {
      seen = { session: "", version: 0 };
      show(answer.screen);
    }
    return answer !== null && !answer.refused;
  }

  /** @returns {Promise<boolean>} Whether the host answered. */
  async function poll() {
    // After a failure, ask for the screen outright: that shows at once whether the link is back.
    const body = failures ? { token } : { token, ...seen };
    const answer = await post("/poll", body, failures ? TIMEOUT : POLL_TIMEOUT, waiting);
    if (answer?.unknown) {
      isInside = false;
      return knock();
    }
    if (answer?.screen) {
      seen = { session: answer.session ?? "", version: answer.version ?? 0 };
      show(answer.screen);
    }
    return answer !== null && !answer.refused;
  }

  async function follow() {
    for (;;) {
      waiting = new AbortController();
      const answered = await (isInside ? poll() : knock());
      failures = answered ? 0 : failures + 1;
      if (answered || (failures > 2 && !shown?.closed)) setLink(answered);
      waiting = new AbortController();
      if (!answered) await pause(RETRIES[Math.min(failures, RETRIES.length) - 1] ?? 0, waiting.signal);
      else if (!isInside) await pause(KNOCK_EVERY, waiting.signal);
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  async function tapOutside(name, value) {
    if (name === "language") language = String(value);
    const answer = await enter(name === "code" ? String(value).slice(0, 100) : "");
    if (answer?.screen) show(answer.screen);
    else waiting.abort();
  }

  /**
   * @param {object} tap
   * @param {number} until
   */
  async function send(tap, until) {
    for (const delay of RETRIES) {
      if (Date.now() > until) break;
      if (await post("/tap", tap, TIMEOUT)) return;
      // The poll may be just as dead.
      waiting.abort();
      await pause(delay);
    }
  }

  // A phone that slept may hold a poll that looks open, and that nothing will ever answer.
  document.addEventListener("visibilitychange", () => document.hidden || waiting.abort());
  addEventListener("online", () => waiting.abort());
  addEventListener("pageshow", (event) => event.persisted && waiting.abort());
  // Scanning the code again may reuse this tab, with no reload.
  addEventListener("hashchange", () => {
    invitation = takeInvitation();
    isInside = false;
    shown = null;
    waiting.abort();
  });
  void follow();

  return {
    tap(name, value = null) {
      // While a new scan is checked, the screen is still the table's, and so are its taps.
      if (!isInside && !seen.session) return tapOutside(name, value);
      const tap = { token, session: seen.session, page, number: ++taps, name, value };
      const until = Date.now() + TAP_LIFE;
      lastTap = lastTap.then(() => send(tap, until));
      return lastTap;
    },
  };
}
