// Makes the grid of totals quick to type in, and keeps what is typed until it is saved.
import { all, on, onDraw, onHtmx, storage, write } from "./dom.js";

const CELL = "#scores [name=total]";
const cells = () => /** @type {HTMLInputElement[]} */ (all(CELL));

// In a league's recap a substitute is typed over a name, which must be kept with their scores.
const NAME = "#scores [name=player]";
const names = () => /** @type {HTMLInputElement[]} */ (all(NAME));
const fields = () => [...cells(), ...names()];

/** @type {(cell: HTMLInputElement) => HTMLInputElement} What the cell showed when it was typed over. */
const was = (cell) => /** @type {HTMLInputElement} */ (cell.previousElementSibling);

/** @type {(cell: HTMLInputElement) => string} */
const keyOf = (cell) => `score ${cell.form?.dataset.keepAs} ${cell.id}`;

/** @param {HTMLInputElement} cell */
function keep(cell) {
  if (cell.value === was(cell).value || cell.value === cell.dataset.saved) delete storage[keyOf(cell)];
  else storage[keyOf(cell)] = JSON.stringify([cell.value, was(cell).value]);
}

/** @param {string} [news] */
function addUp(news = "") {
  /** @type {Map<string | undefined, number[]>} */
  const teams = new Map();
  /** @type {(row: Element, sums: number[]) => void} */
  const show = (row, sums) => [...row.querySelectorAll("[data-sum]")].reverse().forEach((sum, i) => write(sum, String(sums.at(-1 - i) || "")));
  for (const row of all(".totals tbody tr")) {
    const games = [...row.querySelectorAll("td:not([class])")].map((box) => Number(box.querySelector("input:last-child")?.value.match(/\d+/) ?? 0));
    const sums = [...games, games.reduce((a, b) => a + b)];
    show(row, sums);
    teams.set(row.dataset.team, sums.map((sum, i) => sum + (teams.get(row.dataset.team)?.[i] ?? 0)));
  }
  for (const row of all(".totals tfoot tr")) show(row, teams.get(row.dataset.team) ?? []);
  const unsaved = fields().filter((cell) => keyOf(cell) in storage).length;
  for (const status of all("#unsaved")) write(status, news || (unsaved ? `Not saved yet: ${unsaved}.` : ""));
}

/** @type {Set<string>} */
const rowsAskedFor = new Set();

// Presses "Add a row" where something was typed in a row that the page no longer has.
function restoreRow() {
  for (const button of all("#scores [data-adds]")) {
    const row = `score ${button.closest("form")?.dataset.keepAs} ${button.dataset.adds}`;
    if (rowsAskedFor.has(row) || !Object.keys(storage).some((key) => key.startsWith(row))) continue;
    rowsAskedFor.add(row);
    return setTimeout(() => button.click());
  }
}

onDraw(() => {
  for (const cell of fields()) {
    // A cell that the server has marked holds what was sent, and what the sheet says now.
    if (keyOf(cell) in storage && !cell.matches(".is-asked")) [cell.value, was(cell).value] = JSON.parse(storage[keyOf(cell)]);
    keep(cell);
  }
  // The cell that the server took for the first empty one may have been typed in.
  const first = cells().find((cell) => cell.autofocus && cell.value && !cell.hasAttribute("aria-invalid"));
  first?.removeAttribute("autofocus");
  if (first) (cells().find((cell) => !cell.value) ?? all("#save")[0]).focus();
  addUp();
  restoreRow();
});

on("input", NAME, (name) => (keep(/** @type {HTMLInputElement} */ (name)), addUp()));

/**
 * The cell in the same column of the next row that has one, or the next cell in reading order.
 * @type {(cell: HTMLInputElement, step: number, vertically?: boolean) => void}
 */
function move(cell, step, vertically) {
  const column = cell.id.slice(cell.id.lastIndexOf("-"));
  const line = cells().filter((other) => !vertically || other.id.endsWith(column));
  (line[line.indexOf(cell) + step] ?? (step > 0 ? all("#save")[0] : cell)).focus();
}

// Someone who presses Enter or Tab after every score has been moved on already.
const HABIT_MS = 700;
let movedAt = -HABIT_MS;

on("input", CELL, (element, event) => {
  const cell = /** @type {HTMLInputElement} */ (element);
  cell.removeAttribute("aria-invalid");
  document.getElementById(`${cell.id}-fault`)?.remove();
  keep(cell);
  addUp();
  movedAt = -HABIT_MS;
  if (/** @type {InputEvent} */ (event).data && /^[bi]?\d{3}$/i.test(cell.value) && cell.selectionEnd === cell.value.length) {
    move(cell, 1);
    movedAt = event.timeStamp;
  }
});

on("keydown", `${CELL}, #save`, (cell, event) => {
  const { key, shiftKey, timeStamp } = /** @type {KeyboardEvent} */ (event);
  const habit = timeStamp - movedAt < HABIT_MS && !shiftKey && (key === "Enter" || key === "Tab");
  movedAt = -HABIT_MS;
  if (habit) return event.preventDefault();
  if (!(cell instanceof HTMLInputElement) || !["Enter", "ArrowDown", "ArrowUp"].includes(key)) return;
  event.preventDefault();
  move(cell, key === "ArrowUp" || shiftKey ? -1 : 1, key !== "Enter");
});

/** @type {HTMLInputElement | undefined} */
let last;

on("focusin", CELL, (cell) => (last = /** @type {HTMLInputElement} */ (cell)).select());

// A phone's number pad has no b.
on("click", "#blind", () => {
  const cell = last?.isConnected ? last : cells()[0];
  cell.value = /^b/i.test(cell.value) ? cell.value.slice(1) : `b${cell.value.replace(/^i/i, "")}`;
  cell.focus();
  cell.setSelectionRange(cell.value.length, cell.value.length);
  keep(cell);
  addUp();
  // A league works the blind score out.
  if (cell.value === "b" && cell.closest(".recap-grid")) move(cell, 1);
});

on("paste", CELL, (first, event) => {
  const text = /** @type {ClipboardEvent} */ (event).clipboardData?.getData("text/plain").replace(/\r?\n$/, "") ?? "";
  if (!/[\t\n]/.test(text)) return;
  event.preventDefault();
  const rows = all(".totals tbody tr").map((row) => [...row.querySelectorAll("td:not([class])")]);
  const top = rows.findIndex((boxes) => boxes.some((box) => box.contains(first)));
  const left = rows[top].findIndex((box) => box.contains(first));
  let spilled = 0;
  text.split(/\r?\n/).forEach((line, down) =>
    line.split("\t").forEach((value, across) => {
      const cell = rows[top + down]?.[left + across]?.querySelector("input:last-child");
      if (cell instanceof HTMLInputElement) keep(Object.assign(cell, { value: value.trim() }));
      else if (value.trim()) spilled++;
    }),
  );
  addUp(spilled ? `Pasted cells that had no place here, and were left out: ${spilled}.` : "");
});

function forget() {
  for (const cell of cells()) {
    keep(Object.assign(cell, { value: (was(cell).value = cell.dataset.saved ?? "") }));
  }
  for (const name of names()) keep(Object.assign(name, { value: name.dataset.saved ?? "" }));
  addUp();
}

on("click", "#discard", (button) => (forget(), button.closest("details")?.removeAttribute("open")));

/** @typedef {{ctx: {sourceElement: Element, response: Response, text: string, request: {body: URLSearchParams}}}} Answer */

onHtmx("after-request", (/** @type {Answer} */ { ctx }) => {
  if (ctx.sourceElement.id !== "scores") return;
  // What was typed after Save was pressed is kept.
  const body = new URLSearchParams(ctx.request.body);
  const sent = [...body.getAll("total"), ...body.getAll("player")];
  if (ctx.response.headers.has("HX-Redirect")) fields().forEach((cell, i) => cell.value === sent[i] && delete storage[keyOf(cell)]);
});
