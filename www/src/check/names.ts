/** What the names in a program suggest. The patterns are for names made `bare`. */

import type { Survey } from "../sandbox/protocol.ts";

/** A name without its class, case and underscores, so that `findBestMove` is `find_best_move`. */
export const bare = (name: string) => name.replace(/.*\.|_/g, "").toLowerCase();

export const SIDE =
  /player|turn|mark|symbol|letter|sign|side|colou?r|piece|agent|choice|^(ai|p|me|who|comp\w*|bot|cpu)$/;
export const OPPONENT = /human|opp|enemy|other|user|^hu/;
export const OWN_SIDE =
  /^(ai|agent|comp|bot|cpu|machine|my)|^(letter|mark|symbol|sign)$|turn|^current(player)?$|^tomove$|^player(a|ai|c)$/;

export const LISTS_MOVES =
  /avail|free|empty|remain|left|open|valid|possible|legal|moves|choices|options/;
export const SETTING = /diffic|^alg|^mode$/;

/** The program's words for playing as well as it can, the strongest first. */
export const strongest = ({ strings }: Survey) =>
  [/^(impossible|unbeatable|expert)$/i, /^hard$/i, /^mini?max$/i].flatMap((word) =>
    strings.filter((each) => word.test(each)),
  );
