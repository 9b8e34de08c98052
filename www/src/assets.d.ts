// The bundler turns these files into strings.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "*.wasm.gz" {
  const base64: string;
  export default base64;
}
