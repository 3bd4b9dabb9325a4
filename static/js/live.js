// Keeps the live view in order, announces it, and says when it is cut off.
import { takes } from "./changes.js";
import { onHtmx, part } from "./dom.js";
import { play } from "./sound.js";

/** @typedef {{connection: {reader: ReadableStreamDefaultReader | null}, status?: number}} Stream */

const view = () => document.getElementById("view");

/** @type {Element | null} */
export let focused = null;

let reconnecting = false;
let swapping = false;

onHtmx("before-swap", (/** @type {{tasks: import("./changes.js").Task[]}} */ { tasks }) => {
  const next = tasks[0]?.fragment.getElementById("view");
  focused = document.activeElement;
  if (!next || !view()) return;
  swapping = takes(next, tasks.filter(({ type }) => type === "partial"), reconnecting);
  // Of an answer that is not taken, only the notice is shown.
  if (!swapping) tasks.splice(0, tasks.length, ...tasks.filter(({ type }) => type === "oob"));
});

let before = { ...view()?.dataset };

onHtmx("after-swap", () => {
  const now = view();
  if (!now || !swapping) return;
  const recap = reconnecting && now.dataset.n !== before.n && now.querySelector("[data-recap]")?.getAttribute("data-recap");
  const say = recap || (now.dataset.say !== before.say && now.dataset.say);
  if (say) {
    part("announcer").textContent = say;
    play(now.querySelector("[data-cue]")?.getAttribute("data-cue") ?? "move");
  }
  [before, reconnecting, swapping] = [{ ...now.dataset }, false, false];

  // A button that the new view disables or removes would drop the focus to the top of the page.
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const next = focused.closest("#live form")?.querySelector("button:enabled") ?? now.querySelector("[data-refocus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
});

// The server sends a heartbeat every 10 seconds. Wi-Fi can drop without closing anything.
const SILENCE_MS = 25_000;
let silence = 0;

/** @param {Stream} stream */
function heard({ connection }) {
  part("offline").hidden = true;
  clearTimeout(silence);
  silence = setTimeout(() => {
    lost();
    connection.reader?.cancel();
  }, SILENCE_MS);
}

// Leaving the page also breaks the stream, and must not flash the banner.
const lost = () => setTimeout(() => view() && !document.hidden && (part("offline").hidden = false), 200);

onHtmx("sse-before-connection", (/** @type {{connection: {attempt: number}}} */ { connection }) => (reconnecting ||= connection.attempt > 0));
onHtmx("sse-after-connection", heard);
onHtmx("sse-after-message", heard);
// When the right to a view has ended, or what it shows is gone, the page itself says so.
onHtmx("sse-error", (/** @type {Stream} */ { status }) => (status === 403 || status === 404 ? location.reload() : lost()));
onHtmx("error", (_, event) => event.target === part("live") && lost());
addEventListener("offline", lost);

// A browser allows six connections to a site, so a tab opened in the background waits with its stream.
onHtmx("config-request", (_, event) => document.hidden && event.target === part("live") && event.preventDefault());

// A page that Back restores has an old view, and perhaps the id of a game that has been started.
addEventListener("pageshow", (event) => event.persisted && location.reload());
