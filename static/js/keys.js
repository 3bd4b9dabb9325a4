// Presses the control whose data-key lists the key, such as data-key="u backspace".
import { all } from "./dom.js";

document.addEventListener("keydown", (event) => {
  const busy = document.querySelector("dialog[open], [data-keys=off], :is(textarea, select, input:not([type=checkbox], [type=radio])):focus");
  if (busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const [control] = all(`[data-key~="${CSS.escape(event.key.toLowerCase())}"]:not(details:not([open]) *)`);
  if (control) event.preventDefault();
  control?.click();
});
