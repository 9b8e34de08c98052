/** The settings of a game. */

import { html, type TemplateResult } from "lit-html";
import type { Mark, RoundState } from "../../engine/index.ts";
import {
  changeSettings,
  chooseRules,
  chooseSide,
  chooseStarter,
  OPPONENTS,
  opponentOf,
} from "../../model/play.ts";
import type { Game } from "../../model/state.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { type Choices, type Content, choices, labelled, select } from "../../ui/controls.ts";
import {
  algorithmChoice,
  boardChoice,
  conventionChoices,
  lookAheadChoice,
  SIDES,
} from "../../ui/options.ts";
import { disclosure } from "../../ui/panels.ts";
import { pressKey } from "./keys.ts";

/**
 * A setting keeps focus once it is chosen, and would take the next digit or arrow for itself and so
 * restart the game. A closed menu therefore passes those on (Space opens it), and a radio button
 * that was clicked gives up focus.
 */
function settingsRow(context: Context, round: RoundState, controls: Content): TemplateResult {
  const onKey = (event: KeyboardEvent) => {
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    const isOnMenu = (event.target as Element).matches("select");
    if (isPlain && isOnMenu && pressKey(context, round, event.code)) event.preventDefault();
  };
  const onClick = (event: MouseEvent) => {
    const isByPointer = event.detail > 0;
    if (isByPointer && (event.target as Element).matches("[type=radio]")) {
      context.find(".panel")?.focus({ preventScroll: true });
    }
  };
  return html`<div class="row" @keydown=${onKey} @click=${onClick}>${controls}</div>`;
}

/** Only up to 4×4 does the strongest see to the end. Any other depth is shown as itself. */
function opponentChoice(t: Text, { depth }: Game, size: number, choose: (depth?: number) => void) {
  const names = { ...t.opponents, ...(size <= 4 && { strongest: t.perfect }) };
  const named = labelled(names).map(([name, label]) => [OPPONENTS[name], label] as const);
  const isNamed = depth === undefined || named.some(([each]) => each === depth);
  return select(
    t.opponent,
    isNamed ? named : [...named, [depth, t.moveCount(depth)]],
    depth,
    choose,
  );
}

export function mainSettings(context: Context, round: RoundState): TemplateResult {
  const { t, state, dispatch } = context;
  const { game } = state.play;
  const change = (changes: Partial<Game>) => dispatch(changeSettings(changes));
  const starter = round.history[0]?.player ?? round.turn ?? "X";
  const players: Choices<Mark> = SIDES.map(([mark]) => [
    mark,
    mark === game.human ? t.you : t.computer,
  ]);
  return settingsRow(context, round, [
    boardChoice(t, round, (rules) => dispatch(chooseRules(rules))),
    opponentChoice(t, game, round.size, (depth) => change({ depth })),
    choices(t.youPlay, SIDES, game.human, (human) => dispatch(chooseSide(human, starter))),
    choices(t.firstMove, players, starter, (first) => dispatch(chooseStarter(first))),
    algorithmChoice(t, game.algorithm, (algorithm) => change({ algorithm })),
  ]);
}

export function moreSettings(context: Context, round: RoundState): TemplateResult {
  const { t, state, dispatch } = context;
  const change = (changes: Partial<Game>) => dispatch(changeSettings(changes));
  const opponent = opponentOf(state.play.game, round.size);
  const controls = [lookAheadChoice(t, opponent, change), conventionChoices(t, opponent, change)];
  return disclosure(context, "playOptions", t.moreOptions, () =>
    settingsRow(context, round, controls),
  );
}
