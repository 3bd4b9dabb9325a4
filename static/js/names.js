// A known player's button puts their name in a field, or takes it out again. The buttons narrow as a name is typed.
import { all, on, onDraw } from "./dom.js";

const PAUSE_MS = 120;

/** @type {HTMLInputElement | undefined} The field whose text the buttons are narrowed to. */
let typing;
let asking = new AbortController();

/** @param {Element} chip */
function fieldsOf(chip) {
  const fields = [...(chip.closest(".names")?.querySelectorAll("input") ?? [])];
  // A form may hide the fields that its other choices leave no use for.
  return fields.filter((field) => getComputedStyle(field.parentElement ?? field).display !== "none");
}

function markChosen() {
  for (const chip of all(".chip[data-name]")) {
    chip.ariaPressed = String(fieldsOf(chip).some((field) => field.value === chip.dataset.name));
  }
}

/** @type {WeakMap<Element, string>} */
const firstButtons = new WeakMap();

/**
 * Asks the server for the buttons that fit a field's text, so that they follow the same search as every page.
 * @param {Element} near Anything among the fields and their buttons.
 * @param {HTMLInputElement} [field] Without one, the buttons are those that the form began with.
 */
async function narrow(near, field) {
  const buttons = near.closest(".names")?.querySelector(".name-buttons");
  if (!(buttons instanceof HTMLElement)) return;
  if (!firstButtons.has(buttons)) firstButtons.set(buttons, buttons.innerHTML);
  typing = field;
  asking.abort();
  const { signal } = (asking = new AbortController());
  await new Promise((done) => setTimeout(done, field ? PAUSE_MS : 0));
  try {
    const answer = field?.value ? await fetch(`${buttons.dataset.source}?q=${encodeURIComponent(field.value)}`, { signal }) : null;
    if (signal.aborted || answer?.ok === false) return;
    const html = (await answer?.text()) ?? firstButtons.get(buttons) ?? "";
    const focused = buttons.contains(document.activeElement);
    buttons.style.setProperty("min-height", `${buttons.offsetHeight}px`);
    buttons.innerHTML = html;
    markChosen();
    if (focused) buttons.querySelector("button")?.focus({ preventScroll: true });
  } catch {
    // A later key has asked again, or the server is out of reach. The buttons stay as they are.
  }
}

on("click", ".chip[data-name]", (chip) => {
  const name = chip.dataset.name ?? "";
  const fields = fieldsOf(chip);
  const typed = fields.find((field) => field === typing);
  const field = fields.find(({ value }) => value === name) ?? typed ?? fields.find(({ value }) => !value.trim()) ?? fields.at(-1);
  if (!field) return;
  field.value = field.value === name && field !== typed ? "" : name;
  field.closest("details")?.setAttribute("open", "");
  markChosen();
  if (typing) narrow(chip);
});

on("input", ".names input", (field) => {
  markChosen();
  narrow(field, /** @type {HTMLInputElement} */ (field));
});
on("focusin", ".names input", (field) => typing && typing !== field && narrow(field));
onDraw(markChosen);
