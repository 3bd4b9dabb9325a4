// A server that refuses a large upload hangs up while the browser is still
// sending, and its message is lost. So the size is checked here first.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.dataset.maxBytes) return;
  const limit = Number(target.dataset.maxBytes);
  const tooLarge = (target.files?.[0]?.size ?? 0) > limit;
  target.setCustomValidity(tooLarge ? `The file is larger than the limit of ${limit / 2 ** 20} MB.` : "");
  target.reportValidity();
});
