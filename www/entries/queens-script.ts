// The classic script dist/ninequeens-queens.js.

import { addToGlobal } from "../api/add-ons.js";
import "../queens/element.js";
import * as api from "./queens.js";

addToGlobal(api);
