// Takes an entrant's phone into their match when it starts.
import "./device.js";
import { onDraw } from "./dom.js";

const ownGame = () => document.getElementById("to-own-game")?.getAttribute("href");

// Someone who opens the bracket in the middle of a game has come to look at it, and stays.
let known = ownGame();

onDraw(() => {
  const game = ownGame();
  if (game && game !== known) location.assign((known = game));
});
