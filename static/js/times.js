// Shows times in the viewer's own zone.
import { onDraw } from "./dom.js";

/**
 * A format is slow to make, and most pages need none, so it is made when first used.
 * @param {Intl.DateTimeFormatOptions} options
 */
function lazily(options) {
  /** @type {Intl.DateTimeFormat | undefined} */
  let format;
  return () => (format ??= new Intl.DateTimeFormat(undefined, options));
}

const formats = new Map([
  ["when", lazily({ dateStyle: "medium", timeStyle: "short" })],
  ["date", lazily({ dateStyle: "medium" })],
  ["clock", lazily({ timeStyle: "medium" })],
]);

onDraw(() => {
  for (const time of document.querySelectorAll("time[data-show]")) {
    const format = formats.get(time.getAttribute("data-show") ?? "");
    if (format) time.textContent = format().format(new Date(time.getAttribute("datetime") ?? ""));
  }
});
