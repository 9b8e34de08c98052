// Serves dist/ on the loopback address: node scripts/serve.js PORT

import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({
  servedir: "dist",
  host: "127.0.0.1",
  port: Number(process.argv[2]),
});
console.log(`Minimax Lab is at http://127.0.0.1:${port}/`);
