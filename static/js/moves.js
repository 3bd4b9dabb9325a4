// Sends moves one at a time, in order. Each carries as seen the record that the
// answer before it named, so the server counts a move once however often it is sent.
import { on, onDraw, onHtmx, part } from "./dom.js";
import { read, showBanner, update } from "./outbox.js";

/** @typedef {import("./outbox.js").Move} Move */
/** @typedef {import("./outbox.js").Outbox} Outbox */
/** @typedef {{action: string, body: FormData, submitter?: HTMLElement}} Request */
/** @typedef {{ok: boolean, status: number, headers: Headers, text: string}} Answer */

const LATE_MS = 1500;
const RETRY_MS = 1500;
const TIMEOUT_MS = 10_000;

// htmx gathers the form. Its own queue drops rapid presses, so ours sends it.
onHtmx("config-request", (/** @type {{ctx: {request: Request}}} */ { ctx: { request } }, event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !("move" in form.dataset)) return;
  event.preventDefault();
  const button = request.submitter;
  update(({ moves }) =>
    moves.push({
      id: Math.random(),
      action: request.action,
      body: new URLSearchParams([...request.body].map(([name, value]) => [name, String(value)])).toString(),
      label: button?.dataset.label ?? button?.ariaLabel ?? button?.textContent?.trim() ?? "a move",
      button: button?.id ?? "",
      keep: "keep" in form.dataset,
    }),
  );
  form.reset();
  showPending();
  drain();
});

let draining = false;

async function drain() {
  if (draining) return;
  draining = true;
  try {
    for (let outbox = read(); outbox.moves.length > 0 && !outbox.halted; outbox = read()) await deliver(outbox.moves[0]);
  } finally {
    draining = false;
  }
}

/** @param {Move} move */
async function deliver(move) {
  const answer = await post(move);
  if (!answer) {
    markLate();
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    return;
  }
  // Another tab may have sent the same move, and had its answer first.
  update((outbox) => outbox.moves[0]?.id === move.id && settle(outbox, answer));
  const elsewhere = answer.headers.get("HX-Redirect");
  if (elsewhere) return location.assign(elsewhere);
  await htmx.swap({ text: answer.text, target: part("live"), sourceElement: part("live"), swap: "innerMorph" });
  showPending();
}

/**
 * Acts on the answer to the first move. After a refusal, the moves that were made
 * on the same view may no longer mean what they did.
 * @param {Outbox} outbox
 * @param {Answer} answer
 */
function settle(outbox, answer) {
  const [first, ...rest] = outbox.moves;
  if (answer.ok) {
    outbox.moves = rest;
    setSeen(rest[0], answer.headers.get("Scorehall-Seen"));
  } else if (first.keep && (outbox.late || rest.length > 0)) {
    // Only a move that the rules refuse is of no use later.
    if (answer.status === 422) outbox.moves = rest;
    outbox.halted = true;
  } else {
    outbox.moves = rest.filter((move) => !new URLSearchParams(move.body).has("seen"));
  }
}

/**
 * Returns the server's verdict on a move, or nothing if it must be sent again.
 * @param {Move} move
 * @returns {Promise<Answer | undefined>}
 */
async function post(move) {
  const slow = setTimeout(markLate, LATE_MS);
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

function markLate() {
  update((outbox) => (outbox.late = true));
}

/**
 * Gives a move the record that it follows.
 * @param {Move | undefined} move
 * @param {string | null | undefined} seen
 */
function setSeen(move, seen) {
  const fields = new URLSearchParams(move?.body);
  if (!move || !seen || !fields.has("seen")) return;
  fields.set("seen", seen);
  move.body = fields.toString();
}

// While moves wait, the view is behind them and can't tell what is possible
// next, so the controls marked data-blind are all offered.
function showPending() {
  const waiting = new Set(read().moves.map((move) => move.button));
  for (const button of document.querySelectorAll("[data-pending]")) button.removeAttribute("data-pending");
  for (const id of waiting) document.getElementById(id)?.setAttribute("data-pending", "");
  for (const control of document.querySelectorAll("[data-blind]:is(:disabled, [data-unsure])")) {
    control.toggleAttribute("data-unsure", waiting.size > 0);
    control.toggleAttribute("disabled", waiting.size === 0);
  }
}

on("click", "#outbox-send", () => {
  update((outbox) => {
    if (!outbox.halted) return;
    setSeen(outbox.moves[0], document.querySelector("#view [data-keep] [name=seen]")?.getAttribute("value"));
    outbox.halted = false;
  });
  drain();
});

on("click", "#outbox-discard", () => {
  update((outbox) => outbox.halted && (outbox.moves = []));
  showPending();
});

// The tab that made a move sends it. This one joins in only if it is late, since that tab may be gone.
addEventListener("storage", () => {
  showBanner();
  showPending();
  if (read().late) drain();
});

onDraw(showPending);
if (read().moves.length > 0) {
  markLate();
  drain();
}
