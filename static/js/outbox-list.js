// Shows the moves that wait, and lets the scorer mend them.
import { all, on, onDraw, part, write } from "./dom.js";
import { everywhere, here, isLate, put, waiting, withdraw } from "./outbox.js";

export function show() {
  const moves = waiting();
  const listed = moves.filter((move) => move.label || move.held);
  const list = part("outbox-moves");
  while (list.children.length > listed.length) list.lastChild?.remove();
  listed.forEach(({ id, label, keep, held, reason, chosen }, i) => {
    const chip = list.children[i] ?? list.appendChild(document.createElement("button"));
    Object.assign(chip, { value: id, className: held && reason ? "chip is-refused" : "chip", disabled: !keep, ariaPressed: String(!!chosen) });
    write(chip, label || "Undo");
  });
  part("outbox").hidden = !listed.some(isLate);
  part("outbox").dataset.state = moves.some((move) => move.chosen) ? "choosing" : moves[0]?.held ? "stopped" : "trying";
  write(part("outbox-reason"), moves[0]?.reason ?? "");
  if (moves[0]?.held) part("notice").replaceChildren();

  const other = everywhere().find((move) => move.page !== here && isLate(move));
  part("elsewhere").hidden = !other;
  if (other) part("elsewhere").querySelector("a")?.setAttribute("href", other.page);

  for (const button of all("#live button[id]")) button.toggleAttribute("data-pending", moves.some((move) => move.button === button.id) && !moves[0].held);
  // The view is behind the moves that wait, so it can't tell which of these controls are possible.
  for (const control of all("[data-blind]:is(:disabled, [data-unsure])")) {
    control.toggleAttribute("data-unsure", moves.length > 0);
    control.toggleAttribute("disabled", moves.length === 0);
  }
}

on("click", "#outbox button", (button) => {
  const seen = Number(document.querySelector("#view [data-keep] [name=seen]")?.getAttribute("value"));
  for (const move of waiting()) {
    if (button.id === "outbox-send") put({ ...move, seen: seen || move.seen, held: false, reason: "" });
    else if (button.id === "outbox-discard" || (button.id === "outbox-remove" && move.chosen)) withdraw(move);
    else if (!button.id) put({ ...move, chosen: move.id === button.getAttribute("value") && !move.chosen });
  }
  show();
});

addEventListener("storage", show);
onDraw(show);
