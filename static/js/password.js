// Shows a new password while its box is ticked, so that a slip can be seen before it is kept.
import { all, on, onDraw } from "./dom.js";

const boxes = () => /** @type {HTMLInputElement[]} */ (all("[data-reveals]"));

function reveal() {
  for (const box of boxes()) document.getElementById(box.dataset.reveals ?? "")?.setAttribute("type", box.checked ? "text" : "password");
}

on("change", "[data-reveals]", reveal);
onDraw(reveal);

// A browser remembers what was sent from a text field, and offers to save only what was sent from a password's.
on("submit", "form", () => {
  for (const box of boxes()) box.checked = false;
  reveal();
});
