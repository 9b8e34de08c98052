/** Defines `<minimax-lab>`. Loading this a second time does nothing. */

import { init } from "./engine";
import { handleKey } from "./keys";
import { Lab } from "./lab";
import { NAMES } from "./settings";
import css from "./styles/index.css";
import { en } from "./text/en";
import { th } from "./text/th";

export interface LabElement extends HTMLElement {
  /** Not public: for the standalone page. */
  readonly lab: Lab;
}

if (!customElements.get("minimax-lab")) define();

function define(): void {
  const script = (document.currentScript as HTMLScriptElement | null)?.src;
  // Unlike a <style>, a constructed sheet is allowed by a strict content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);

  class MinimaxLab extends HTMLElement implements LabElement {
    static observedAttributes = NAMES;

    readonly lab = new Lab(this, this.attachShadow({ mode: "open" }));
    readonly #changed = new Map<string, string>();
    // Drawing changes the element's height, which must not happen while it is being observed.
    readonly #resizes = new ResizeObserver(() => {
      if (this.clientWidth !== this.lab.width) requestAnimationFrame(() => this.lab.draw());
    });

    constructor() {
      super();
      const { lab } = this;
      lab.pageUrl = `${/^(.*\/)minimax-lab[^/]*$/.exec(script ?? "")?.[1] ?? ""}index.html`;
      lab.root.adoptedStyleSheets = [sheet];
      lab.root.addEventListener("keydown", (event) => handleKey(lab, event as KeyboardEvent));
    }

    connectedCallback(): void {
      init().then(
        () => {
          if (!this.isConnected) return;
          this.#resizes.observe(this);
          this.lab.start();
        },
        (error) => this.#explain(error),
      );
    }

    disconnectedCallback(): void {
      this.#resizes.disconnect();
      this.lab.stop();
    }

    /** Attributes that are set together are read together. */
    attributeChangedCallback(name: string, _: unknown, value: string | null): void {
      this.#changed.set(name, value ?? "");
      queueMicrotask(() => {
        if (!this.#changed.size) return;
        this.lab.read([...this.#changed]);
        this.#changed.clear();
        this.lab.draw();
      });
    }

    #explain(error: unknown): void {
      const message = document.createElement("p");
      message.part = "error";
      message.role = "alert";
      message.textContent = `${en.wasmBlocked}\n${th.wasmBlocked}\n(${error})`;
      this.lab.root.replaceChildren(message);
    }
  }
  customElements.define("minimax-lab", MinimaxLab);
}
