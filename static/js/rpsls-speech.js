// Reads the data-line elements of a data-speech aloud, lighting each in turn.
// A line is read as its text, or as the attribute's value if it has one.
import { all, on, onDraw, part, write } from "./dom.js";
import { volume } from "./sound.js";

const NO_VOICE = "This browser has no voice to read with. Everything is here as text.";

/** @type {SpeechSynthesis | undefined} */
const synthesis = window.speechSynthesis;

/** @type {{box: Element, lines: HTMLElement[], utterance?: SpeechSynthesisUtterance} | undefined} */
let reading;
let muted = false;

const hasVoice = () => (synthesis?.getVoices().length ?? 0) > 0;

function showControls() {
  for (const box of all("[data-speech]")) {
    box.querySelector("[data-speak=start]")?.setAttribute("aria-disabled", String(!hasVoice()));
    box.querySelector("[data-speak=stop]")?.setAttribute("aria-disabled", String(reading?.box !== box));
    box.querySelector("[data-speak=mute]")?.setAttribute("aria-pressed", String(muted));
    box.querySelector(".speaker")?.classList.toggle("is-voiceless", !hasVoice());
    tell(box, hasVoice() ? "" : NO_VOICE);
  }
}

/** @type {(box: Element, text: string) => void} */
const tell = (box, text) => box.querySelectorAll(".speaker [role=status]").forEach((state) => write(state, text));

/** @param {HTMLElement} [line] */
function light(line) {
  document.querySelector(".is-spoken")?.classList.remove("is-spoken");
  line?.classList.add("is-spoken");
  line?.scrollIntoView({ block: "nearest" });
}

/** Speaks the first of the lines that are left, in place of whatever is being said. */
function speak() {
  const now = reading;
  const line = now?.lines[0];
  if (!now || !line?.isConnected) return stop();
  const utterance = new SpeechSynthesisUtterance(line.dataset.line || line.innerText);
  Object.assign(utterance, { lang: "en", volume: muted ? 0 : volume() });
  // Cancelling an utterance ends it too, and that must not move the reading on.
  const current = () => reading?.utterance === utterance;
  utterance.onend = () => {
    if (!current()) return;
    now.lines.shift();
    speak();
  };
  utterance.onerror = () => {
    if (!current()) return;
    stop();
    tell(now.box, "The voice stopped working. Everything is here as text.");
  };
  now.utterance = utterance;
  light(line);
  if (synthesis?.speaking) synthesis.cancel();
  synthesis?.speak(utterance);
}

function stop() {
  if (!reading) return;
  reading = undefined;
  synthesis?.cancel();
  light();
  showControls();
}

on("click", "[data-speak=start]", (button) => {
  const box = button.closest("[data-speech]");
  if (!box || !hasVoice()) return;
  reading = { box, lines: all("[data-line]").filter((line) => box.contains(line)) };
  showControls();
  speak();
});

on("click", "[data-speak=stop]", stop);

// An utterance's volume is fixed once it has begun, so the line starts over.
on("click", "[data-speak=mute]", () => {
  muted = !muted;
  showControls();
  if (reading) speak();
});

part("dialog").addEventListener("close", stop);
addEventListener("pagehide", stop);
// Browsers load their voices late.
synthesis?.addEventListener("voiceschanged", showControls);
onDraw(showControls);
