// Sends moves one at a time, in order. Each carries as seen the record that the
// answer before it named, so the server counts a move once however often it is sent.
import { on, onDraw, onHtmx, part } from "./dom.js";
import { outbox, save } from "./outbox.js";

/** @typedef {import("./outbox.js").Move} Move */
/** @typedef {{action: string, body: FormData, submitter?: HTMLElement}} Request */

const LATE_MS = 1500;
const RETRY_MS = 1500;
const TIMEOUT_MS = 10_000;

// htmx gathers the form. Its own queue drops rapid presses, so ours sends it.
onHtmx("config-request", (/** @type {{ctx: {request: Request}}} */ { ctx: { request } }, event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("move" in form.dataset)) return;
  event.preventDefault();
  const button = request.submitter;
  outbox.moves.push({
    action: request.action,
    body: new URLSearchParams([...request.body].map(([name, value]) => [name, String(value)])).toString(),
    label: button?.dataset.label ?? button?.ariaLabel ?? button?.textContent?.trim() ?? "a move",
    button: button?.id ?? "",
    keep: "keep" in form.dataset,
  });
  form.reset();
  save();
  showPending();
  drain();
});

let draining = false;

async function drain() {
  if (draining) return;
  draining = true;
  try {
    while (outbox.moves.length > 0 && !outbox.halted) await deliver(outbox.moves[0]);
  } finally {
    draining = false;
  }
}

/** @param {Move} move */
async function deliver(move) {
  const answer = await post(move);
  if (!answer) {
    markLate(move);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return;
  }
  if (answer.ok) {
    outbox.moves.shift();
    setSeen(answer.headers.get("Scorehall-Seen"));
  } else if (move.keep && (move.late || outbox.moves.length > 1)) {
    // The moves after a refused one may no longer mean what they did.
    if (answer.status !== 409) outbox.moves.shift();
    outbox.halted = outbox.moves.length > 0;
  } else {
    outbox.moves.length = 0;
  }
  save();
  const elsewhere = answer.headers.get("HX-Redirect");
  if (elsewhere) return location.assign(elsewhere);
  await htmx.swap({ text: answer.text, target: part("live"), sourceElement: part("live"), swap: "innerMorph" });
  showPending();
}

/**
 * Returns the server's verdict on a move, or nothing if it must be sent again.
 * @param {Move} move
 */
async function post(move) {
  const slow = setTimeout(() => markLate(move), LATE_MS);
  try {
    const response = await fetch(move.action, {
      method: "POST",
      headers: { "HX-Request": "true" },
      body: new URLSearchParams(move.body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.status >= 500 || response.status === 429) return undefined;
    return { ok: response.ok, status: response.status, headers: response.headers, text: await response.text() };
  } catch {
    return undefined;
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Move} move */
function markLate(move) {
  move.late = true;
  for (const waiting of outbox.moves) waiting.late = true;
  save();
}

/**
 * Gives the next move the record that it follows.
 * @param {string | null | undefined} seen
 */
function setSeen(seen) {
  const next = outbox.moves[0];
  const fields = new URLSearchParams(next?.body);
  if (!seen || !fields.has("seen")) return;
  fields.set("seen", seen);
  next.body = fields.toString();
}

// While moves wait, the view is behind them and can't tell what is possible
// next, so the controls marked data-blind are all offered.
function showPending() {
  const waiting = new Set(outbox.moves.map((move) => move.button));
  for (const button of document.querySelectorAll("[data-pending]")) button.removeAttribute("data-pending");
  for (const id of waiting) document.getElementById(id)?.setAttribute("data-pending", "");
  if (waiting.size === 0) return;
  for (const control of document.querySelectorAll("[data-blind]:disabled")) {
    control.setAttribute("data-unsure", "");
    control.removeAttribute("disabled");
  }
}

on("click", "#outbox-send", () => {
  setSeen(document.querySelector("#view [data-keep] [name=seen]")?.getAttribute("value"));
  outbox.halted = false;
  save();
  drain();
});

on("click", "#outbox-discard", () => {
  Object.assign(outbox, { moves: [], halted: false });
  save();
  for (const control of document.querySelectorAll("[data-unsure]")) control.setAttribute("disabled", "");
  showPending();
});

onDraw(showPending);
if (outbox.moves.length > 0) {
  markLate(outbox.moves[0]);
  drain();
}
