// Bundles the phone page and the offline replay into web/built/, which is committed so that running the server needs
// no Node. With --check it writes nothing, and fails if what is committed is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { offlineFiles } from "./bundles/offline.js";
import { phoneFiles } from "./bundles/phone.js";

for (const [name, text] of Object.entries({ ...(await offlineFiles()), ...(await phoneFiles()) })) {
  const path = `web/built/${name}`;
  if (!process.argv.includes("--check")) {
    mkdirSync("web/built", { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run: npm run build`);
    process.exitCode = 1;
  }
}
