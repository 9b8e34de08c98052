// What the bundler provides.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}

/** A module bundled by itself, as the text of a script. */
declare module "worker:*" {
  const script: string;
  export default script;
}
