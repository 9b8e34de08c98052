// What the bundler provides.

declare module "*.css" {
  const text: string;
  export default text;
}
