// Every page works without these. They add partial updates and live views, and
// hold no rule of any game.
import "./live.js";
import "./moves.js";
import "./keys.js";
import "./dialog.js";
import "./times.js";
import "./sound.js";
