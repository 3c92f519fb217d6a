import { addCatalogue, addEngine } from "../add-ons.js";
import { Engine } from "../engine/engine.js";
import { reading } from "../generated/english.js";
import * as bindings from "../generated/solve/bindings.js";
import { build } from "../generated/solve/build.js";
import { ENGLISH } from "../messages/wording.js";

addCatalogue(ENGLISH, reading);

/** @internal */
export const engine = addEngine(new Engine(bindings, build));
