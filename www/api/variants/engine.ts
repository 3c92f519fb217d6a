import { addCatalogue, addEngine } from "../add-ons.js";
import { Engine } from "../engine/engine.js";
import { hints, reading, variants } from "../generated/english.js";
import * as bindings from "../generated/variants/bindings.js";
import { build } from "../generated/variants/build.js";
import { ENGLISH } from "../messages/wording.js";

addCatalogue(ENGLISH, reading);
addCatalogue(ENGLISH, hints);
addCatalogue(ENGLISH, variants);

/** @internal */
export const engine = addEngine(new Engine(bindings, build));
