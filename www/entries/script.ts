// The classic script dist/ninequeens.js.

import { addToGlobal } from "../api/add-ons.js";
import * as api from "../api/index.js";
import "../elements.js";

declare global {
  var ninequeens: typeof api;
}

addToGlobal(api);
