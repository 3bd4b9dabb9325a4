// Keeps the live view in order, announces it, and says when it is cut off.
import { onHtmx, part } from "./dom.js";

/** @typedef {{type: string, target: Element | string, fragment: DocumentFragment}} Task */
/** @typedef {{reader: ReadableStreamDefaultReader | null}} Connection */

const view = () => document.getElementById("view");

// A post's answer and a stream's message can arrive in either order.
onHtmx("before-swap", (/** @type {{tasks: Task[]}} */ { tasks }) => {
  const index = tasks.findIndex((task) => task.fragment.querySelector("#view"));
  const next = tasks[index]?.fragment.querySelector("#view");
  const shown = view();
  if (next instanceof HTMLElement && shown && isOlder(next.dataset, shown.dataset)) tasks.splice(index, 1);
  focused = document.activeElement;
});

/**
 * @param {DOMStringMap} a
 * @param {DOMStringMap} b
 */
function isOlder(a, b) {
  return (Number(a.n) - Number(b.n) || Number(a.drawn) - Number(b.drawn)) < 0;
}

let said = view()?.dataset.say;
/** @type {Element | null} */
let focused = null;

onHtmx("after-settle", (_, event) => {
  if (event.target !== document.getElementById("live")) return;
  const say = view()?.dataset.say;
  if (say && say !== said) part("announcer").textContent = say;
  said = say;
  keepFocus();
});

// A button that the new view disables or removes would drop the focus to the top of the page.
function keepFocus() {
  if (!(focused instanceof HTMLElement) || (focused.isConnected && !focused.matches(":disabled"))) return;
  const next = focused.closest("#live form")?.querySelector("button:enabled") ?? view()?.querySelector("[data-refocus]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

// The server sends a heartbeat every 10 seconds. Wi-Fi can drop without closing anything.
const SILENCE_MS = 25_000;
let silence = 0;

/** @param {{connection: Connection}} detail */
function heard({ connection }) {
  part("offline").hidden = true;
  clearTimeout(silence);
  silence = setTimeout(() => {
    if (document.hidden) return;
    lost();
    connection.reader?.cancel();
  }, SILENCE_MS);
}

let leaving = false;

function lost() {
  if (view() && !leaving && !document.hidden) part("offline").hidden = false;
}

onHtmx("sse-after-connection", heard);
onHtmx("sse-after-message", heard);
// Leaving the page also breaks the stream, and must not flash the banner.
onHtmx("sse-error", () => setTimeout(lost, 200));
onHtmx("error", (_, event) => event.target === document.getElementById("live") && setTimeout(lost, 200));
addEventListener("offline", lost);
addEventListener("pagehide", () => (leaving = true));

// A browser allows six connections to a site, so a tab opened in the background waits with its stream.
onHtmx("config-request", (_, event) => {
  if (document.hidden && event.target === document.getElementById("live")) event.preventDefault();
});

// A page that Back restores has an old view, and perhaps the id of a game that has been started.
addEventListener("pageshow", (event) => event.persisted && location.reload());
