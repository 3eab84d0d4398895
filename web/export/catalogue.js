// Stands in for the catalogue that a server gives.

import { about } from "./parts.js";

export default about.foreseen.games.words;
