// What the bundler provides.

declare module "*.css" {
  const text: string;
  export default text;
}

/** The engine, gzipped and in base64. */
declare const PACKED_WASM: string;
