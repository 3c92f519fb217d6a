// The classic script dist/ninequeens-photo.js.

import { addToGlobal } from "../api/add-ons.js";
import * as api from "./photo.js";

addToGlobal(api);
