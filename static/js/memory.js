// The server turns every card and keeps the time.
import "./memory-cards.js";
import "./memory-clock.js";
import "./rematch.js";
