// Shows a panel in the dialog, and closes it when the panel's work is done.
import { all, on, onHtmx, part } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (part("dialog"));
const body = part("dialog-body");

const LOADING_MS = 3000;

// A panel may bring sheets and scripts that the page lacks. It waits for them, but not for ever.
function loaded() {
  const sheets = [...body.querySelectorAll("link")].map((link) => link.sheet ?? new Promise((done) => (link.onload = link.onerror = done)));
  const scripts = [...body.querySelectorAll("script")].map((script) => import(script.src));
  return Promise.race([Promise.allSettled([...sheets, ...scripts]), new Promise((done) => setTimeout(done, LOADING_MS))]);
}

onHtmx("after-settle", async (_, event) => {
  if (event.target !== body) return;
  await loaded();
  part("notice").replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  const first = all("dialog [autofocus]")[0] ?? all("dialog button")[0];
  if (first instanceof HTMLInputElement) first.select();
  first.focus();
});

// An answer that is not another panel is for the page behind: the new view, or a notice.
onHtmx("after-request", (/** @type {{ctx: {text: string, target: Element, sourceElement: Element}}} */ { ctx }) => {
  if (ctx.target === body && body.contains(ctx.sourceElement) && !ctx.text.includes('id="panel-title"')) dialog.close();
});

onHtmx("error", (_, event) => {
  if (!(event.target instanceof HTMLFormElement) || "move" in event.target.dataset) return;
  const warning = event.target.querySelector(".unsent") ?? event.target.appendChild(document.createElement("p"));
  Object.assign(warning, { className: "unsent fault", role: "alert", textContent: "The server did not answer. Sending this again is safe." });
});

on("click", "dialog [data-cancel]", (_, event) => {
  event.preventDefault();
  dialog.close();
});
