// A page says which record it shows, and is then sent only the parts that differ. This takes an answer only if it
// is the newest, and if its parts add up to the server's view. Otherwise the page stays as it is, or asks for all of it.
import { all, onHtmx, part } from "./dom.js";

/** @typedef {{type: string, fragment: DocumentFragment, target: HTMLElement | null}} Task */

/** @type {{reader: ReadableStreamDefaultReader | null} | undefined} */
let stream;
let behind = false;

/** The record that the page shows, or 0 to ask for the whole view. */
export const since = () => (!behind && part("view")?.dataset.n) || "0";

onHtmx("sse-before-message", (/** @type {{connection: typeof stream}} */ { connection }) => (stream = connection));

const read = (/** @type {string | null | undefined} */ sums) => String(sums).split(" ").map((sum) => parseInt(sum, 36));

/** @type {(element: HTMLElement, shell: boolean) => number} */
function weigh(element, shell) {
  const parts = [element, ...(shell ? [] : element.querySelectorAll("[data-sums]"))];
  return parts.flatMap((one) => read(one.getAttribute("data-sums"))).reduce((a, b) => a + b);
}

/** @type {(next: HTMLElement, changes: Task[]) => boolean} */
function addsUp(next, changes) {
  const swaps = changes.map(({ fragment, target }) => [/** @type {HTMLElement} */ (fragment.firstElementChild), target]);
  let [total] = read(part("view").dataset.total);
  for (const [fresh, old] of [[next, part("view")], ...swaps]) {
    if (!fresh || !old) return false;
    // A shell brings only an element's attributes.
    const shell = "shell" in fresh.dataset;
    if (shell && read(fresh.dataset.sums)[1] !== read(old.dataset.sums)[1]) return false;
    total += weigh(fresh, shell) - weigh(old, shell);
  }
  return total === read(next.dataset.total)[0];
}

/**
 * A post's answer and a stream's message can arrive in either order.
 * @param {HTMLElement} next The view in one of them.
 * @param {Task[]} changes
 * @param {boolean} reconnected A server that comes back may have another clock.
 */
export function takes(next, changes, reconnected) {
  const ahead = (/** @type {string} */ key) => Number(next.dataset[key]) - Number(part("view").dataset[key]);
  const older = () => (ahead("n") || (reconnected ? 0 : ahead("drawn"))) < 0;
  if (older()) return false;
  if (!("shell" in next.dataset) || addsUp(next, changes)) {
    behind = false;
    return true;
  }
  const streaming = !!stream?.reader;
  // When the two cross, the other one follows at once, and fits.
  setTimeout(() => {
    if (older() || next.dataset.total === part("view").dataset.total) return;
    behind = true;
    if (streaming) stream?.reader?.cancel();
    else location.reload();
  }, 250);
  return false;
}

onHtmx("after-swap", () => all("[data-shell]").forEach((element) => element.removeAttribute("data-shell")));
