/** The class of `<minimax-lab>`. */

import { init } from "../engine/index.ts";
import { NAMES, type Pairs } from "../model/link.ts";
import { receive } from "../model/receive.ts";
import type { Name } from "../model/settings.ts";
import css from "../styles.css";
import { en } from "../text/en.ts";
import { th } from "../text/th.ts";
import { vet } from "../work/vet.ts";
import { handleKey } from "./keys.ts";
import { Lab } from "./lab.ts";
import type { Session } from "./session.ts";

const AFTER_PAINT_MS = 150;

/** A constructed sheet passes a strict content security policy, but belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function sheetFor(view: typeof globalThis): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(view.document, sheet);
  }
  return sheet;
}

function startFailure(error: unknown): HTMLElement {
  const message = document.createElement("p");
  message.part = "error";
  message.role = "alert";
  message.textContent = `${en.wasmBlocked}\n${th.wasmBlocked}\n(${error})`;
  return message;
}

/** Defines the element, unless an earlier copy of the script has. */
export function defineElement(createSession: (lab: Lab, attributes: () => Pairs) => Session): void {
  if (customElements.get("minimax-lab")) return;

  class MinimaxLab extends HTMLElement {
    static observedAttributes = NAMES;

    /** Not public. */
    readonly lab = new Lab(this, this.attachShadow({ mode: "open" }));
    readonly #session = createSession(this.lab, () => this.#attributes);
    #attributes: Pairs = [];
    readonly #touched = new Set<Name>();
    #hasStarted = false;
    /** It exists while the element is running. */
    #resizes?: ResizeObserver;

    constructor() {
      super();
      const { lab } = this;
      lab.root.addEventListener("keydown", (event) => handleKey(lab, event as KeyboardEvent));
    }

    connectedCallback(): void {
      const view = this.ownerDocument.defaultView;
      if (!view) return;
      this.lab.root.adoptedStyleSheets = [sheetFor(view)];
      init().then(
        () => this.#start(),
        (error) => this.lab.root.replaceChildren(startFailure(error)),
      );
    }

    disconnectedCallback(): void {
      this.#resizes?.disconnect();
      this.#resizes = undefined;
      this.lab.stop();
      this.#session.disconnect?.();
    }

    /** Attributes that are set together are read together. */
    attributeChangedCallback(name: Name): void {
      this.#touched.add(name);
      queueMicrotask(() => this.#readAttributes());
    }

    #start(): void {
      const view = this.ownerDocument.defaultView;
      if (!view || !this.isConnected || this.#resizes) return;
      const { lab } = this;
      // Drawing changes the element's height, which must not happen while it is being observed.
      this.#resizes = new view.ResizeObserver(() => {
        if (lab.hasResized) view.requestAnimationFrame(() => lab.draw());
      });
      this.#resizes.observe(this);
      this.#readAttributes();
      this.#hasStarted = true;
      this.#session.connect();
      // A page's first number format takes as long as a whole drawing. No click should wait for it.
      view.setTimeout(() => lab.text.count(0), AFTER_PAINT_MS);
    }

    #readAttributes(): void {
      const touched = [...this.#touched];
      if (!touched.length) return;
      this.#touched.clear();
      const present = NAMES.filter((name) => this.hasAttribute(name));
      const pairs: Pairs = present.map((name) => [name, this.getAttribute(name) ?? ""]);
      this.#attributes = pairs;
      if (this.#hasStarted) this.lab.dispatch((state) => vet(receive(state, pairs, touched)));
    }
  }
  customElements.define("minimax-lab", MinimaxLab);
}
