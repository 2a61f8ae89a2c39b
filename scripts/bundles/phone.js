// The phone page and the entry page, with their styles inside, the script that both run, and the part fetched later.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { OPTIONS } from "./options.js";

const LICENCES = "/* Holds libraries whose licences are in ../vendor/: %s */\n";

/** server/http/assets.py works out the same version, and serves a file under no other. */
const versioned = (name, text) => `${name}?v=${createHash("sha256").update(text).digest("hex").slice(0, 20)}`;

/** With two entry points, of which one imports the other, there is one shared chunk: the whole of the first load. */
async function scripts() {
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ["web/pages/phone/main.js", "web/pages/phone/later.js"],
    format: "esm",
    splitting: true,
    chunkNames: "phone",
    charset: "utf8",
    outdir: "web/built",
  });
  const texts = Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text]));
  if (outputFiles.length !== 3 || texts["main.js"].trim() !== 'import"./phone.js";')
    throw new Error("The phone's first load is no longer one file. Does it import() something?");
  return {
    first: LICENCES.replace("%s", "preact-licence.txt, htm-licence.txt, noble-hashes-licence.txt") + texts["phone.js"],
    later: LICENCES.replace("%s", "no-sleep-licence.txt") + texts["later.js"],
  };
}

/** `toStatic` leads from where the styles will be to /static/. The sheets in `without` are left out. */
async function styles(entry, toStatic, without = []) {
  const setup = (plugin) => {
    plugin.onResolve({ filter: /\.woff2$/ }, ({ path }) => ({
      path: `${toStatic}vendor/${basename(path)}`,
      external: true,
    }));
    plugin.onLoad({ filter: /\.css$/ }, ({ path }) =>
      without.includes(path) ? { contents: "", loader: "css" } : null,
    );
  };
  const { outputFiles, metafile } = await build({
    ...OPTIONS,
    entryPoints: [entry],
    loader: { ".svg": "dataurl" },
    metafile: true,
    plugins: [{ name: "phone styles", setup }],
  });
  return { text: outputFiles[0].text, sheets: Object.keys(metafile.inputs).map((path) => resolve(path)) };
}

export async function phoneFiles() {
  const { first, later } = await scripts();
  const phoneStyles = await styles("web/pages/phone/phone.css", "../static/");
  const entryStyles = await styles("web/pages/entry/entry.css", "static/");
  const laterStyles = (await styles("web/pages/phone/later.css", "../", phoneStyles.sheets)).text;
  const [script, sheet] = [versioned("phone.js", first), versioned("phone-later.css", laterStyles)];
  // Naming its styles gives the later script a new version with them, and it is a script that renews an old page.
  const laterScript = `/* Goes with ${sheet} */\n${later.replaceAll('"./phone.js"', `"./${script}"`)}`;
  const icon = readFileSync("web/icon.svg", "utf8").trim().replaceAll("#", "%23");

  const page = (folder, root, { text }) =>
    readFileSync(`web/pages/${folder}/index.html`, "utf8")
      .replace(/\r?\n */g, "\n")
      .replace(/<!-- the build .*? -->/, () =>
        [
          `<script type="module" src="${root}static/built/${script}"></script>`,
          `<meta name="later" data-script="static/built/${versioned("phone-later.js", laterScript)}" data-styles="static/built/${sheet}">`,
          `<link rel="icon" href='data:image/svg+xml,${icon}'>`,
          `<style>${text.trim()}</style>`,
        ].join("\n"),
      );

  return {
    "phone.html": page("phone", "../", phoneStyles),
    "entry.html": page("entry", "", entryStyles),
    "phone.js": first,
    "phone-later.js": laterScript,
    "phone-later.css": laterStyles,
  };
}
