/** Chooses a language, and writes numbers its way. */

import { as_fraction } from "../engine/index.ts";
import { en, type Wording } from "./en.ts";
import { th } from "./th.ts";

export type Text = ReturnType<typeof withNumbers>;

const LANGUAGES = [en, th].map(withNumbers);

/** The first of the language tags `wanted` that we have, or else English. */
export function chooseText(wanted: (string | null | undefined)[]): Text {
  const found = wanted.flatMap((tag) =>
    LANGUAGES.filter(({ lang }) => lang === tag?.split("-")[0]?.toLowerCase()),
  );
  return found[0] ?? (LANGUAGES[0] as Text);
}

function withNumbers(wording: Wording) {
  // Formats are slow to make, so each is made when it is first used.
  const numberFormat = (options: Intl.NumberFormatOptions) => {
    let made: Intl.NumberFormat | undefined;
    return (number: number) => {
      made ??= new Intl.NumberFormat(wording.lang, options);
      return made.format(number);
    };
  };
  const list = (type: Intl.ListFormatType) => (items: (number | string)[]) =>
    new Intl.ListFormat(wording.lang === "en" ? "en-GB" : wording.lang, { type })
      .format(items.map(String))
      .replace(/(?<=[ก-๛])[\d−]/, " $&");
  const count = numberFormat({});
  const rounded = numberFormat({ maximumSignificantDigits: 2 });
  /** A node's value, with every digit it has. One whose digits never end is a fraction. */
  const value = (number: number) =>
    (`${number}`.length > 14 ? as_fraction(number) : `${number}`)
      .replace(/^Inf/, "+Inf")
      .replace("Infinity", "∞")
      .replace(/^-/, "−");
  return {
    ...wording,
    count,
    percent: numberFormat({ style: "percent", minimumFractionDigits: 2 }),
    value,
    signed: (score: number) => (score > 0 ? "+" : "") + count(score).replace("-", "−"),
    anyOf: list("disjunction"),
    allOf: list("conjunction"),
    /** A time in a fitting unit: `undefined` is not measured yet, and `null` never will be. */
    duration(ms: number | null | undefined): string {
      if (!ms) return ms === undefined ? "…" : "–";
      if (ms >= 995) return `${rounded(ms / 1e3)} s`;
      if (ms >= 0.995) return `${rounded(ms)} ms`;
      return ms >= 0.995e-3 ? `${rounded(ms * 1e3)} µs` : `${rounded(ms * 1e6)} ns`;
    },
  };
}
