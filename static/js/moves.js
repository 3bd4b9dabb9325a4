// htmx sends each move and swaps its answer in, as the form's attributes say. This
// keeps the move in the outbox until the server has judged it, and has it sent again.
import { since } from "./changes.js";
import { onHtmx, part, storage } from "./dom.js";
import { drop, here, isLate, newID, put, waiting, withdraw } from "./outbox.js";
import { show } from "./outbox-list.js";

/** @typedef {import("./outbox.js").Move} Move */
/** @typedef {{action: string, body: URLSearchParams, submitter?: HTMLElement}} Request */
/** @typedef {{ctx: {sourceElement: HTMLElement, request: Request, response: Response, text: string, sent?: Move}}} Detail */

// Two tabs that sent the same moves would overwrite each other's notes of what is saved. So one says that it is sending.
const [SENDER, TAB, TURN_MS] = [`sender ${here}`, newID(), 2500];

function othersTurn() {
  const [tab, at] = (storage[SENDER] ?? "").split(" ");
  return tab !== TAB && Math.abs(Date.now() - Number(at)) < TURN_MS;
}

// A press on a view that has yet to show this tab's last saved move follows that move all the same.
let latest = { seen: 0, saved: 0 };
const following = (/** @type {number} */ seen) => (seen && seen === latest.seen ? latest.saved : seen);

onHtmx("config-request", (/** @type {Detail} */ { ctx: { sourceElement: form, request } }, event) => {
  if (!(form instanceof HTMLFormElement && "move" in form.dataset)) return;
  const [{ action, body }, button] = [request, request.submitter ?? form];
  const moves = waiting();
  if (moves.length > 0 && "once" in form.dataset) return event.preventDefault();

  const ticked = [...form.querySelectorAll(":checked")].map((box) => box.getAttribute("value")).join("-");
  const key = button.dataset.label ?? button.ariaLabel ?? button.innerText;
  /** @type {Move} */
  const move = {
    id: newID(), at: Math.max(Date.now(), ...moves.map(({ at }) => at + 1)), page: here,
    action, body: String(new URLSearchParams(body)), seen: following(Number(body.get("seen"))),
    label: ticked ? String(form.dataset.ticked).replace("KEY", key).replace("TICKED", ticked) : key,
    button: button.id, keep: "keep" in form.dataset, undo: form.dataset.undo,
  };
  const chosen = moves.find((move) => move.chosen);
  const undone = form.id === "undo" && (chosen ?? moves.filter((move) => move.undo).at(-1));
  if (undone) withdraw(undone);
  else if (chosen) withdraw(chosen, move);
  else put(move);
  form.reset();
  show();
});

// Requests go one at a time. Whichever press began one, it carries the oldest move that waits.
onHtmx("before-request", (/** @type {Detail} */ { ctx }, event) => {
  if (!("move" in ctx.sourceElement.dataset)) return;
  const [move] = waiting();
  if (!move || move.held || move.chosen) return event.preventDefault();
  if (!move.tried) put({ ...move, tried: true });
  const body = new URLSearchParams(move.body);
  body.set("seen", String(move.seen));
  body.set("move", move.id);
  body.set("since", since());
  Object.assign(ctx.request, { action: move.action, body });
  ctx.sent = move;
  storage[SENDER] = `${TAB} ${Date.now()}`;
});

onHtmx("after-request", (/** @type {Detail} */ { ctx: { sent, response, text } }, event) => {
  if (!sent) return;
  const moves = waiting();
  const move = moves.find(({ id }) => id === sent.id);
  const saved = Number(response.headers.get("Scorehall-Seen"));
  const reason = !saved && new DOMParser().parseFromString(text, "text/html").querySelector("#notice p")?.textContent;
  if (saved) {
    // The scorer may be changing it, or have done so.
    if (!move || move.chosen) return;
    // What was pressed on the same view now follows this move.
    for (const next of moves) if (next.seen >= sent.seen && next.seen < saved) put({ ...next, seen: saved });
    latest = { seen: sent.seen, saved };
    drop(move);
    setTimeout(resend);
  } else if (!reason || response.status >= 500 || response.status === 429) {
    // This is no verdict, and may be a proxy's page.
    if (move && reason) put({ ...move, reason });
    event.preventDefault();
  } else if (move?.keep) {
    put({ ...move, reason, held: true, tried: false });
  } else if (move) {
    // The notice says why, and what was pressed on the same view no longer means what it did.
    for (const next of moves) if (next === move || next.seen) drop(next);
  }
  show();
});

// The outbox's own attributes drop this request while another is on its way.
function resend() {
  if (waiting().length > 0) htmx.ajax("POST", here, { source: part("outbox") });
}

part("outbox").addEventListener("click", () => setTimeout(resend));

// A move that is on time is left to the tab that made it.
setInterval(() => {
  if (waiting().length === 0) delete storage[SENDER];
  else if (waiting().some(isLate) && !othersTurn()) resend();
  show();
}, 1000);
