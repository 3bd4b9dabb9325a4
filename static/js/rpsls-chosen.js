// Marks this device's own throw while a friend has yet to answer it. No view
// holds a secret throw, so the browser remembers the one that it saw saved.
import { all, onDraw, onHtmx, storage } from "./dom.js";

/** @typedef {{ctx: {response: Response, sent?: import("./outbox.js").Move}}} Detail */

const KEY = `throw ${location.pathname}`;

// Two people at one device have other forms, and nothing of theirs is kept.
const FORM = "#throws[data-once]";

function mark() {
  if (!storage[KEY]) return;
  const [record, word] = storage[KEY].split(" ");
  const waits = all(`${FORM} [name=seen][value="${record}"] ~ #throw-${word}[aria-disabled]`)[0];
  if (waits) waits.setAttribute("aria-pressed", "true");
  else if (Number(document.getElementById("view")?.dataset.n) >= Number(record)) delete storage[KEY];
}

onHtmx("after-request", (/** @type {Detail} */ { ctx: { sent, response } }) => {
  const [record, word] = [response.headers.get("Scorehall-Seen"), new URLSearchParams(sent?.body).get("throw")];
  if (!record || !word || !document.querySelector(FORM)) return;
  storage[KEY] = `${record} ${word}`;
  mark();
});

onDraw(mark);

// The throw may have been made in another tab.
addEventListener("storage", mark);
