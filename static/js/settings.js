// Applies a setting as soon as it is chosen, while htmx has the server remember it.
import { on } from "./dom.js";
import { play } from "./sound.js";

on("change", "#settings input", (element) => {
  const { name, value } = /** @type {HTMLInputElement} */ (element);
  document.documentElement.dataset[name] = value;
  if (name === "sound" || name === "volume") play("win");
});
