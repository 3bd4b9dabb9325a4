// A server that refuses a large upload hangs up while the browser is still
// sending, and its message is lost. So the size is checked here first.
document.addEventListener(
  "change",
  (event) => {
    const { target } = event;
    if (!(target instanceof HTMLInputElement) || !target.dataset.maxBytes) return;
    // Other changes draw the preview again, but a file waits for the button.
    event.stopPropagation();
    const limit = Number(target.dataset.maxBytes);
    const tooLarge = (target.files?.[0]?.size ?? 0) > limit;
    target.setCustomValidity(tooLarge ? `The file is larger than the limit of ${limit / 2 ** 20} MB.` : "");
    target.reportValidity();
  },
  { capture: true },
);

// A file that went with a change is kept by the preview, and must not be sent again.
document.addEventListener("htmx-after-swap", () => {
  const chooser = document.querySelector("#import #file");
  if (chooser instanceof HTMLInputElement) chooser.value = "";
});
