// The moves that are not saved yet, and the banner that lists them.
import { part } from "./dom.js";

/**
 * @typedef {object} Move
 * @property {string} action
 * @property {string} body The form's fields, URL-encoded.
 * @property {string} label What the banner calls it.
 * @property {string} button The id of the button that made it.
 * @property {boolean} keep Whether it outlasts a reload and a refusal before it.
 * @property {boolean} [late] Whether it has had to wait for the connection.
 */

/** @typedef {{moves: Move[], halted: boolean}} Outbox */

const storageKey = `outbox ${document.getElementById("live")?.dataset.hxSseConnect}`;

/** @type {Outbox} */
export const outbox = load();

/** @returns {Outbox} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) ?? "");
  } catch {
    return { moves: [], halted: false };
  }
}

/** Stores the outbox, and shows it if it is in trouble. */
export function save() {
  const kept = outbox.moves.filter((move) => move.keep);
  try {
    if (kept.length > 0) localStorage.setItem(storageKey, JSON.stringify({ ...outbox, moves: kept }));
    else localStorage.removeItem(storageKey);
  } catch {
    // A browser that stores nothing still sends the moves while the page is open.
  }
  part("outbox").hidden = !outbox.halted && !outbox.moves.some((move) => move.late);
  part("outbox-choice").hidden = !outbox.halted;
  part("outbox-state").textContent = outbox.halted
    ? "Stopped. Check the game, then decide about these unsaved moves:"
    : "Not saved or scored yet, and still trying:";
  part("outbox-moves").textContent = outbox.moves.map((move) => move.label).join(", ");
}
