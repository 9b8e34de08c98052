/** The cells that Compare's tables share. */

import { html } from "lit-html";
import { offers } from "../../model/shell.ts";
import type { Search } from "../../model/state.ts";
import { visit } from "../../model/study.ts";
import type { Subject } from "../../model/subject.ts";
import type { Text } from "../../text/index.ts";
import type { Context } from "../../ui/context.ts";
import { bar, button, type Content } from "../../ui/controls.ts";
import type { Row } from "../../work/rows.ts";

/** `name`, as a link to the end of a search of `subject`, if Explore is offered. */
export function searchLink(
  { state, navigate }: Context,
  name: string,
  subject: Subject,
  { algorithm, options }: Pick<Row, "algorithm" | "options">,
): Content {
  const search: Search = { subject: { ...subject, ...options }, algorithm, step: "end" };
  const explore = () => navigate(visit(search));
  return offers(state, "explore") ? button(html`${name}&nbsp;›`, explore, { kind: "link" }) : name;
}

const nodesOf = ({ found, unfinished }: Row) => found?.stats.nodes ?? unfinished?.nodes ?? 0;

/** A row's nodes, or how far it has come, as a bar that the largest of `rows` fills. */
export function nodesCell(t: Text, row: Row, rows: Row[]): Content {
  const nodes = nodesOf(row);
  if (!nodes) return row.unfinished?.state === "stopped" ? "–" : "…";
  const most = Math.max(...rows.map(nodesOf));
  return bar(nodes / most, (row.found ? "" : "> ") + t.count(nodes), t.count(most).length + 1);
}

export function timeCell(t: Text, { time, unfinished }: Row): Content {
  if (!unfinished) return t.duration(time);
  const { state, ms } = unfinished;
  if (state !== "stopped") return ms ? `${t.duration(ms)}…` : "…";
  return ms ? t.stoppedAfter(t.duration(ms)) : t.notRun;
}
