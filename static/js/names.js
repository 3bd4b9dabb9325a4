// A known player's button puts their name in the first empty field, or takes it out again.
import { all, on, onDraw } from "./dom.js";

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

on("click", ".chip[data-name]", (chip) => {
  const name = chip.dataset.name ?? "";
  const fields = fieldsOf(chip);
  const field = fields.find(({ value }) => value === name) ?? fields.find(({ value }) => !value.trim()) ?? fields.at(-1);
  if (!field) return;
  field.value = field.value === name ? "" : name;
  field.closest("details")?.setAttribute("open", "");
  markChosen();
});

on("input", ".names", markChosen);
onDraw(markChosen);
