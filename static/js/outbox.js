// The moves that are not saved yet. Each has a key of its own in the browser's
// storage, so that tabs share them and one tab's write can't lose another's move.
import { root, storage } from "./dom.js";

/**
 * @typedef {object} Move
 * @property {string} id Sent as the field move.
 * @property {number} at When it was pressed.
 * @property {string} page Where it was pressed.
 * @property {string} action
 * @property {string} body The form's fields, URL-encoded.
 * @property {number} seen The record that it follows.
 * @property {string} label Its mark in the list.
 * @property {string} [button] Its button's id.
 * @property {boolean} keep Whether it outlasts a reload and a refusal.
 * @property {string} [undo] The address that takes it back, if it is a ball.
 * @property {boolean} [tried] Whether the server may have it.
 * @property {boolean} [held] Whether it waits for the scorer's word.
 * @property {boolean} [chosen] Whether the next press replaces it.
 * @property {string} [reason] Why it was not saved.
 */

const KEY = `move${root} `;

export const here = location.pathname + location.search;

/** @type {Record<string, string>} */
const unkept = {};

/** @returns {Move[]} */
export const everywhere = () =>
  Object.entries({ ...storage, ...unkept }).flatMap(([key, text]) => (key.startsWith(KEY) ? JSON.parse(text) : [])).sort((a, b) => a.at - b.at);

export const waiting = () => everywhere().filter((move) => move.page === here);

/** @param {Move} move */
export const isLate = (move) => move.held || move.chosen || Math.abs(Date.now() - move.at) > 1500;

/** @param {Move} move */
export const put = (move) => ((move.keep ? storage : unkept)[KEY + move.id] = JSON.stringify(move));

/** @param {Move} move */
export const drop = (move) => delete (move.keep ? storage : unkept)[KEY + move.id];

// A club's plain HTTP has no crypto.randomUUID.
export const newID = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Removes a move at the scorer's wish. A ball whose answer was lost may be on the
 * sheet, so an unlisted move is left in its place, to take it back if it is.
 * @param {Move} move
 * @param {Move} [replacement]
 */
export function withdraw(move, replacement) {
  const { id, at, page, seen, undo, tried, held } = move;
  const next = waiting().find((other) => other.at > at);
  if (replacement) put({ ...replacement, at, seen });
  else if (held && next) put({ ...next, held });
  if (tried && undo) put({ id: newID(), at: at - 0.5, page, action: undo, body: `of=${id}`, seen, label: "", keep: true });
  drop(move);
}

// The first release kept a lane's balls under one key.
for (const key of Object.keys(storage).filter((key) => key.startsWith("outbox "))) {
  /** @type {{moves: Move[], halted: boolean}} */
  const { moves, halted } = JSON.parse(storage[key]);
  const page = key.slice(7).replace("/live", "");
  moves.forEach((move, at) => put({ ...move, at, page, seen: Number(new URLSearchParams(move.body).get("seen")), held: halted }));
  delete storage[key];
}
