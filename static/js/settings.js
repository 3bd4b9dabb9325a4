// Applies a setting as soon as it is chosen, and has the server remember it.
import { on } from "./dom.js";
import { play } from "./sound.js";

// One post at a time, so that the last choice is the one that is kept.
let saving = Promise.resolve();

on("change", "#settings input", (element) => {
  const { name, value, form } = /** @type {HTMLInputElement} */ (element);
  document.documentElement.dataset[name] = value;
  if (name === "sound" || name === "volume") play("win");
  if (form) saving = saving.then(() => save(form));
});

/** @param {HTMLFormElement} form */
async function save(form) {
  const state = /** @type {HTMLElement} */ (form.querySelector("#settings-state"));
  state.textContent = "Saving…";
  const request = { method: "POST", headers: { "HX-Request": "true" }, body: new FormData(form), keepalive: true };
  const saved = await fetch(form.action, request).then(({ ok }) => ok, () => false);
  state.className = saved ? "quiet" : "fault";
  state.textContent = saved ? "Saved in this browser." : "Not saved: the server did not take it. This lasts until you leave the page.";
}
