// The script and styles of the offline replay.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { OPTIONS } from "./options.js";

export async function offlineFiles() {
  const page = readFileSync("web/pages/replay/index.html", "utf8");
  const pageSheets = [...page.matchAll(/static\/([^"]+\.css)/g)].map(([, path]) => path);
  const gameSheets = readdirSync("web/games").map((kind) => `games/${kind}/replay.css`);
  const sheets = [...pageSheets, ...gameSheets.sort(), "shared/handout/handout.css", "pages/replay/still.css"].filter(
    (path) => existsSync(`web/${path}`),
  );

  const script = await build({ ...OPTIONS, entryPoints: ["web/pages/replay/offline.js"], format: "esm" });
  const styles = await build({
    ...OPTIONS,
    stdin: { contents: sheets.map((path) => `@import "./${path}";`).join(""), loader: "css", resolveDir: "web" },
    loader: { ".woff2": "dataurl" },
  });
  return { "offline.js": script.outputFiles[0].text, "offline.css": styles.outputFiles[0].text };
}
