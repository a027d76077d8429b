// A plain static server on localhost, whose files a test can swap.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};
const SUB_PATH = "/some/sub-path/";
export const DIST = process.env.SITE ?? fileURLToPath(new URL("../../../dist", import.meta.url));

export function siteFiles(folder = DIST) {
  return new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}

export async function serve(headers = {}) {
  const site = { files: siteFiles(), isDown: false, redirectsToIndex: false, requested: [] };
  const server = createServer((request, response) => {
    if (site.isDown) return request.socket.destroy();
    const path = request.url.split("?")[0];
    site.requested.push(path);
    if (site.redirectsToIndex && path === SUB_PATH) return response.writeHead(302, { location: request.url.replace(SUB_PATH, `${SUB_PATH}index.html`) }).end();
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && site.files.get(name);
    response.writeHead(body ? 200 : 404, body ? { "content-type": TYPES[extname(name)], ...headers } : {});
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}
