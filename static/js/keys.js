// Presses the control whose data-key lists the key, such as data-key="u backspace".

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
  const busy = typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
  if (busy || document.documentElement.dataset.keys === "off") return;
  const control = document.querySelector(`[data-key~="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!(control instanceof HTMLElement) || control.closest("details:not([open])")) return;
  event.preventDefault();
  control.click();
});
