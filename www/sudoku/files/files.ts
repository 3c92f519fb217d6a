// Puzzles in and out: pasting, dropping and opening text or files, and the list that many open as.

import { errorOf } from "../../api/errors.js";
import { MOST_TEXT_BYTES } from "../../api/generated/variants/constants.js";
import type { Refusal } from "../../api/messages/message.js";
import { cut, join, type Part, runParts } from "../../api/sudoku/collection-parts.js";
import { engine } from "../../api/sudoku/engine.js";
import { CLASSIC } from "../../api/sudoku/geometry.js";
import type { Variant } from "../../api/variants/types.js";
import type { WorkOptions } from "../../api/workers/options.js";
import { coreCount } from "../../api/workers/spawn.js";
import { html } from "../../element/dom.js";
import type { Autosave } from "../../element/saved-boards/autosave.js";
import { isExport } from "../../element/saved-boards/transfer.js";
import { Task } from "../../element/task.js";
import { isLink } from "../model/link.js";
import type { SudokuModel } from "../model/model.js";
import { newPosition, type Position, positionOf } from "../model/position.js";
import type { Action } from "../model/scene.js";
import { positionOfLink } from "../model/source.js";
import { isPicture, offersScan, scan } from "../scan/scan.js";
import { classicRefusal, loadKit, variantKit } from "../variants/kit.js";
import { action } from "../words.js";
import { CollectionView } from "./collection.js";
import { type Failure, showEditor } from "./editor.js";
import { type OpenCollection, packed, rememberCollection } from "./saved-collection.js";
import type { Visit } from "./visits.js";

/** Text up to this size is read without waiting for a worker, and is shown if it needs mending. */
const SMALL_BYTES = 2 ** 16;

export class Files {
  /** The places of a collection's two parts. */
  readonly pager = html("div", { class: "collection", hidden: true });
  readonly list = html("div", { class: "collection", hidden: true });
  readonly #model: SudokuModel;
  #collection: CollectionView | undefined;
  /** What a reload would open again. */
  #remembered: OpenCollection | undefined;
  #connection: AbortSignal | undefined;

  constructor(model: SudokuModel) {
    this.#model = model;
    const { host, frame } = model.shell;
    const onDrag = (event: DragEvent) => {
      const isOver = event.type === "dragover" && this.#accepts(event, event.dataTransfer);
      frame.classList.toggle("dropping", isOver);
      if (isOver) event.preventDefault();
      if (event.type === "drop") this.#receive(event, event.dataTransfer);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      host.addEventListener(type, onDrag);
    }
    host.addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  menuItem(): Action {
    return action(this.#model, "openText", "open", () => showEditor(this.#model, this.#open));
  }

  /** Opens the collection that was open before a reload, and remembers those to come. */
  remember(saving: Autosave<Position>): void {
    const model = this.#model;
    const current = () => {
      const visits = this.#collection?.visits.all;
      return this.#remembered && { ...this.#remembered, ...(visits && { visits }) };
    };
    const before = rememberCollection(saving, current);
    if (!before) return;
    this.#remembered = before;
    const giveUp = () => {
      this.#close();
      model.announce(model.say("collectionClosed"));
    };
    const { source, visits } = before;
    if (source === undefined) giveUp();
    else
      new Task(model.shell).start(
        (work) => this.#read(source, work, visits),
        (show) => this.#collection || show(),
        giveUp,
      );
  }

  /** `busy` says that another panel has the side of the board. */
  draw(busy: boolean): void {
    const { root, signal } = this.#model.shell;
    if (signal !== this.#connection) {
      this.#connection = signal;
      // Browsers aim a paste at the selected text or the body, not at the focused cell.
      const onPaste = (event: ClipboardEvent) =>
        root.activeElement?.matches(":not(input, textarea)") &&
        this.#receive(event, event.clipboardData);
      document.addEventListener("paste", onPaste, { signal });
    }
    this.pager.hidden = this.list.hidden = busy || !this.#collection;
    this.#collection?.draw();
  }

  get #opensText(): boolean {
    const { hostMode, shell } = this.#model;
    return hostMode === "solve" || (hostMode === "play" && shell.shows("open"));
  }

  /** A field takes its own pastes, though not files. Until it is dropped, any file may be a picture. */
  #accepts(event: Event, data: DataTransfer | null): boolean {
    const hasFile = data?.types.includes("Files") ?? false;
    const inField = (event.composedPath()[0] as Element).matches?.("input, textarea");
    const isOurs = !inField || (hasFile && event.type !== "paste");
    const isOpen = this.#opensText || (hasFile && offersScan(this.#model));
    return isOpen && isOurs && !event.defaultPrevented;
  }

  #receive(event: Event, data: DataTransfer | null): void {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    // A spreadsheet offers a picture of its cells as well as their text, and a file manager a name.
    const isFileMeant = file && (event.type === "drop" || !text || text.endsWith(file.name));
    const source = isFileMeant ? file : text;
    if (!source || !this.#accepts(event, data)) return;
    event.preventDefault();
    this.#model.shell.inView.expect();
    if (this.#opensText || isPicture(source)) this.#open(source);
  }

  readonly #open = (source: string | Blob): void => {
    const model = this.#model;
    if (isPicture(source) && model.shell.shows("scan")) {
      scan(model, source);
      return;
    }
    const read = (work: WorkOptions) =>
      this.#read(source, work)
        .catch((error) => this.#readVariant(source, error, work))
        .catch(async (error: Failure) => {
          const message = model.shell.reason(error);
          const text = await textOf(source);
          return () => showEditor(model, this.#open, { text, message, line: error.line });
        });
    model.wait("reading", read, (show) => show());
  };

  /** Gives the way to show what was read. Throws if there is no puzzle to show. */
  async #read(source: string | Blob, work: WorkOptions, visits: Visit[] = []): Promise<() => void> {
    const model = this.#model;
    await engine.load();
    if (typeof source === "string" && isLink(source)) {
      const position = positionOfLink(model, source);
      return () => model.load(position);
    }
    const mendable = await textOf(source);
    if (isExport(mendable)) return () => model.announce(model.say("isExport"));
    const texts = await cut(source, coreCount());
    const workers = isSmall(source) ? 0 : coreCount();
    const parts: Part[] = [];
    await runParts(texts, parts, { solve: false, rate: false }, { ...work, workers });
    const items = join(parts);
    const first = items.item(0);
    if (items.counts().invalid === items.length) throw errorOf(items.refusal(0) as Refusal);
    if (items.length === 1 && first.status !== "invalid") {
      return () => {
        this.#close();
        model.load(newPosition(CLASSIC, first));
      };
    }
    const close = () => {
      this.#close();
      model.end();
    };
    const mend = mendable
      ? (message: string, line: number) =>
          showEditor(model, this.#open, { text: mendable, message, line })
      : undefined;
    const text = model.saving ? await packed(source) : "";
    return () => {
      this.#close();
      this.#remembered = { text, visits };
      this.#collection = new CollectionView(model, texts, parts, visits, { close, mend });
      this.pager.append(this.#collection.pager);
      this.list.append(this.#collection.panel);
    };
  }

  /** For what the classic readers have refused. */
  async #readVariant(
    source: string | Blob,
    refusal: Error,
    work: WorkOptions,
  ): Promise<() => void> {
    const model = this.#model;
    const ours = classicRefusal(refusal, await textOf(source));
    if (
      !variantKit.available ||
      sizeOf(source) > MOST_TEXT_BYTES ||
      (typeof source === "string" && isLink(source))
    ) {
      throw variantKit.available ? refusal : ours;
    }
    const kit = await loadKit().catch((error) =>
      Promise.reject(ours === refusal ? refusal : error),
    );
    const text = typeof source === "string" ? source : new Uint8Array(await source.arrayBuffer());
    const variants = await kit.read(text, work);
    return () => {
      this.#close();
      model.load(positionOf(variants[0] as Variant));
      if (variants.length > 1)
        model.announce(model.say("firstOfVariants", { count: variants.length }));
    };
  }

  #close(): void {
    this.#collection?.stop();
    this.#collection = this.#remembered = undefined;
    this.pager.replaceChildren();
    this.list.replaceChildren();
    this.#model.shell.redraw();
  }
}

function sizeOf(source: string | Blob): number {
  return typeof source === "string" ? source.length : source.size;
}

function isSmall(source: string | Blob): boolean {
  return sizeOf(source) < SMALL_BYTES;
}

/** What is shown for mending. A large file is better mended in an editor. */
async function textOf(source: string | Blob): Promise<string> {
  if (!isSmall(source)) return "";
  if (typeof source === "string") return source;
  try {
    const bytes = new Uint8Array(await source.arrayBuffer());
    return engine.call((wasm) => wasm.textOfBytes(bytes));
  } catch {
    // The reading itself says why a file is unreadable or binary.
    return "";
  }
}
