// Keeps the bowler who is up in sight, and types marks into a correction.
import "./device.js";
import { on, onDraw } from "./dom.js";

/** @type {Element | null} */
let up = null;

onDraw(() => {
  const line = document.querySelector(".has-pad .is-up");
  if (line !== up) (line ?? document.getElementById("result"))?.scrollIntoView({ block: "nearest" });
  up = line;
});

/** @type {HTMLInputElement | null} */
let frame = null;

on("focusin", "input[name=balls]", (input) => (frame = /** @type {HTMLInputElement} */ (input)));

on("click", "[data-type]", (key) => {
  if (!frame?.isConnected) frame = document.querySelector("input[name=balls]");
  if (!frame) return;
  const mark = key.dataset.type ?? "";
  if (mark === "") frame.value = "";
  else frame.setRangeText(mark, frame.selectionStart ?? 0, frame.selectionEnd ?? 0, "end");
});
