/** One running Minimax Lab: an action changes the state, work follows, and the view is drawn. */

import { render } from "lit-html";
import { isPresenting, setPresenting } from "../model/explore.ts";
import type { Settings, ViewName } from "../model/settings.ts";
import { settingsOf } from "../model/share.ts";
import { currentView } from "../model/shell.ts";
import { type Action, INITIAL, type State } from "../model/state.ts";
import { chooseText, type Text } from "../text/index.ts";
import type { Context } from "../ui/context.ts";
import { createScreens, type Screen } from "../views/index.ts";
import { shell } from "../views/shell/index.ts";
import { positionOf } from "../work/game.ts";
import { Jobs } from "../work/jobs.ts";
import { SubjectReader } from "../work/subject.ts";
import { Thinker } from "../work/thinker.ts";
import { vet } from "../work/vet.ts";
import type { Tools } from "../work/work.ts";

export class Lab {
  /** The address of the standalone page, for sharing. */
  pageUrl = "index.html";
  isPage = false;
  /** Called after each action. */
  onChange?: () => void;

  #state = INITIAL;
  #width = 0;
  #isRunning = false;
  #screen?: Screen;
  readonly #jobs = new Jobs(() => this.draw());
  readonly #thinker = new Thinker(() => this.draw());
  readonly #subjects = new SubjectReader();
  /** Events for the host page wait until the drawing is done. */
  readonly #events: Event[] = [];
  readonly #screens: Record<ViewName, Screen>;
  readonly host;
  readonly root;

  constructor(host: HTMLElement, root: ShadowRoot) {
    this.host = host;
    this.root = root;
    const tools: Tools = {
      jobs: this.#jobs,
      thinker: this.#thinker,
      dispatch: (action) => this.dispatch(action),
      redraw: () => this.draw(),
      root,
      pageUrl: () => this.pageUrl,
      announce: (type, detail) =>
        this.#events.push(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    };
    host.addEventListener("fullscreenchange", () => {
      if (!host.matches(":fullscreen")) this.dispatch(setPresenting(false));
    });
    this.#screens = createScreens(tools, this.#subjects);
  }

  get state(): State {
    return this.#state;
  }

  get text(): Text {
    const around = this.host.parentElement?.closest("[lang]")?.getAttribute("lang");
    const inPage = this.isPage ? undefined : around; // the page's own `lang` only follows ours
    return chooseText([this.#state.shell.lang, inPage, ...navigator.languages]);
  }

  /** The settings that bring back what is on screen. */
  link(): Settings {
    return settingsOf(this.#state, positionOf(this.#state.play.game));
  }

  dispatch(action: Action): void {
    const wasPresenting = isPresenting(this.#state);
    this.#state = action(this.#state);
    if (isPresenting(this.#state) !== wasPresenting) this.#fillScreen(!wasPresenting);
    this.draw();
    this.onChange?.();
  }

  /** Starts on a state from a link or from storage. No earlier result is carried over. */
  load(state: State): void {
    this.stop();
    this.#state = vet(state);
    this.start();
  }

  start(): void {
    this.#isRunning = true;
    this.draw();
  }

  /** Stops all work and frees its memory. The state and the drawing stay. */
  stop(): void {
    this.#isRunning = false;
    this.#jobs.stop();
    this.#thinker.stop();
    this.#screen?.leave();
    for (const screen of Object.values(this.#screens)) screen.stop();
    this.#subjects.stop();
  }

  /** Acts on a shortcut, given as `KeyboardEvent.code`, and says whether it did. */
  key(code: string): boolean {
    return this.#screen?.key(code) ?? false;
  }

  beforePrint(): void {
    this.#screen?.beforePrint();
  }

  get hasResized(): boolean {
    return this.host.clientWidth !== this.#width;
  }

  draw(): void {
    if (!this.#isRunning) return;
    const screen = this.#screens[currentView(this.#state)];
    if (screen !== this.#screen) this.#screen?.leave();
    this.#screen = screen;
    this.#width = this.host.clientWidth || this.#width;

    const context = this.#context();
    const view = this.#thinker.gather(() => this.#jobs.gather(() => screen.update(context)));
    const { isPage, pageUrl } = this;
    const prefersDark = matchMedia("(prefers-color-scheme: dark)").matches;
    render(shell(context, { isPage, pageUrl, prefersDark, link: this.link() }, view), this.root);
    screen.scroll();
    for (const event of this.#events.splice(0)) this.host.dispatchEvent(event);
  }

  /** A host that forbids the full screen still gets the plain view, in the element's own place. */
  #fillScreen(fills: boolean): void {
    const { host } = this;
    if (fills && host.ownerDocument.fullscreenEnabled) host.requestFullscreen().catch(() => {});
    else if (host.matches(":fullscreen")) void host.ownerDocument.exitFullscreen();
  }

  #context(): Context {
    const find: Context["find"] = (selector) => this.root.querySelector(selector);
    return {
      state: this.#state,
      t: this.text,
      width: this.#width,
      find,
      document: this.host.ownerDocument,
      dispatch: (action) => this.dispatch(action),
      navigate: (action) => {
        // Focusing makes the browser lay out the page, so it comes while there is nothing new.
        find("[aria-selected=true]")?.focus(); // which also scrolls to the top of the view
        find(".panel")?.focus({ preventScroll: true });
        this.dispatch(action);
      },
    };
  }
}
