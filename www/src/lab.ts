/** One running Minimax Lab: its state, its views and when they are drawn. */

import { render, type TemplateResult } from "lit-html";
import { shell } from "./parts/shell";
import {
  entries,
  pick,
  type Rejected,
  readSettings,
  type Settings,
  type ViewName,
} from "./settings";
import { applySettings, currentView, emptyState, offeredViews, type State } from "./state";
import { subjectReader } from "./subject";
import { chooseText, type Text } from "./text";
import { compareView } from "./views/compare";
import { exploreView } from "./views/explore";
import { playView } from "./views/play";
import { practiceView } from "./views/practice";

export interface View {
  draw(): TemplateResult;
  /** The settings that bring back what is on screen. */
  link(): Settings;
  /** Acts on a shortcut, given as `KeyboardEvent.code`, and says whether it did. */
  key?(code: string): boolean;
  /** Runs after each drawing. */
  drawn?(): void;
  /** Stops timers and frees memory. Drawing again undoes it. */
  stop?(): void;
}

/** Below this width, in pixels, trees become outlines. The style sheet has the same figure. */
const NARROW = 700;

export class Lab {
  state: State = emptyState();
  rejected: Rejected[] = [];
  text: Text = chooseText([]);
  width = 0;
  /** The address of the standalone page, for sharing. */
  pageUrl = "index.html";
  /** Called after each drawing. */
  onDrawn?: () => void;

  /** The board and the tree last typed, to bring back after another has been looked at. */
  readonly typed: { board?: Settings; tree?: Settings } = {};
  readonly subject = subjectReader(this);
  readonly #shell = shell(this);
  readonly #views: Record<ViewName, View> = {
    play: playView(this),
    compare: compareView(this),
    explore: exploreView(this),
    practice: practiceView(this),
  };
  #shown?: View;
  #running = false;
  #job?: () => void;
  #timer?: number;

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
  ) {}

  get narrow(): boolean {
    return this.width < NARROW;
  }

  get view(): View {
    return this.#views[currentView(this.state)];
  }

  /** Takes in attributes or link parameters. */
  read(pairs: [string, string][]): void {
    const [settings, rejected] = readSettings(pairs);
    this.rejected = [...this.rejected.filter(({ name }) => !(name in settings)), ...rejected];
    applySettings(this.state, settings);
    if (settings.view && !this.offers(settings.view)) {
      this.rejected.push({ name: "view", value: settings.view, expected: this.state.shell.views });
    }
  }

  /** The settings that bring back what is on screen. */
  link(): Settings {
    const own = Object.fromEntries(entries(this.view.link()));
    return { ...pick(this.state.shell, "views lang theme"), view: currentView(this.state), ...own };
  }

  offers(view: ViewName): boolean {
    return offeredViews(this.state).includes(view);
  }

  /** Changes one group of settings, and redraws. */
  set(group: Settings, changes: Settings): void {
    Object.assign(group, changes);
    this.draw();
  }

  /** Switches view, with a new `subject` if one is given, and moves focus into it. */
  go(view: ViewName, subject?: Settings, stayOnTab = false): void {
    if (subject)
      Object.assign(this.state, { subject, fromGame: currentView(this.state) === "play" });
    this.rejected = [];
    this.set(this.state.shell, { view });
    this.find("[aria-selected=true]")?.focus(); // which also scrolls to the top of the view
    if (!stayOnTab) this.find(".panel")?.focus({ preventScroll: true });
  }

  find<Found extends Element = HTMLElement>(selector: string): Found | null {
    return this.root.querySelector<Found>(selector);
  }

  /**
   * Work too slow to do while drawing. The result reads `undefined` until it is ready. Jobs run one
   * to a task, while a drawing asks for them, and again for as long as they return `undefined`.
   */
  later<T>(job: () => T): () => T | undefined {
    let result: T | undefined;
    return () => {
      if (result === undefined) {
        this.#job ??= () => {
          result = job();
        };
      }
      return result;
    };
  }

  /** A time, measured twice: the first run may be over before the browser has optimised the code. */
  timed(measure: () => { time_ms: number }): () => number | undefined {
    let first: number | undefined;
    return this.later<number | undefined>(() => {
      const time = measure().time_ms;
      if (first) return Math.min(first, time);
      first = time;
      return undefined;
    });
  }

  start(): void {
    this.#running = true;
    this.draw();
  }

  stop(): void {
    this.#running = false;
    clearTimeout(this.#timer);
    this.#shown?.stop?.();
  }

  draw(): void {
    if (!this.#running) return;
    const { view, host } = this;
    if (view !== this.#shown) this.#shown?.stop?.();
    this.#shown = view;
    const around = host.parentElement?.closest("[lang]")?.getAttribute("lang");
    this.text = chooseText([this.state.shell.lang, around, ...navigator.languages]);
    this.width = host.clientWidth || this.width;
    this.#job = undefined;
    render(this.#shell(view.draw()), this.root);
    view.drawn?.();
    this.onDrawn?.();
    this.#runJobSoon();
  }

  #runJobSoon(): void {
    clearTimeout(this.#timer);
    const job = this.#job;
    if (!job) return;
    this.#timer = setTimeout(() => {
      job();
      this.#timer = setTimeout(() => this.draw());
    });
  }
}
