// `bun run page` builds dist/hollowdeep.html: the game, its terminal, its font and their notices, in one file.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import { CHECKOUT } from "./install";
import { bundleNotices, noticesText, packageNotice } from "./notices";

const FONTS = join(CHECKOUT, "node_modules/dejavu-fonts-ttf");
const text = (path: string) => readFileSync(join(CHECKOUT, path), "utf8");

/** blessed's screen asks for these as it loads, and uses them only to own a tty or to start a program. */
const withoutNode: Bun.BunPlugin = {
  name: "blessed without Node",
  setup(build) {
    const unused = /^(fs|path|child_process|util|string_decoder|assert|events|\.\/(tput|keys|gpmclient)|\.\.\/)$/;
    build.onResolve({ filter: unused }, ({ path, importer }) =>
      /node_modules[\\/]blessed[\\/]/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({
      contents: "exports.EventEmitter = function () {}; exports.ok = function () {};",
    }));
  },
};

export function bundling(entry: string): Bun.BuildConfig {
  return {
    entrypoints: [entry],
    target: "browser",
    minify: true,
    plugins: [withoutNode],
    banner: 'const global = { setImmediate: (work) => queueMicrotask(work) }, process = { platform: "browser" };',
  };
}

/** Every letter that the source has, and Latin for seeds and puzzles. The system's fonts draw the rest. */
async function fontFaces(): Promise<string> {
  const sources = [...new Bun.Glob("src/**/*.{ts,txt}").scanSync(CHECKOUT)].map(text);
  const latin = String.fromCodePoint(...Array.from({ length: 0x160 }, (_, index) => 0x20 + index));
  const letters = [...new Set(latin + sources.join("").replace(/[\0-~]/g, ""))].join("");
  const faces = Object.entries({ normal: "", bold: "-Bold" }).map(async ([weight, suffix]) => {
    const whole = readFileSync(join(FONTS, `ttf/DejaVuSansMono${suffix}.ttf`));
    const source = `url(data:font/woff2;base64,${(await subsetFont(whole, letters, { targetFormat: "woff2" })).toString("base64")})`;
    return `@font-face { font-family: "Hollowdeep Mono"; font-weight: ${weight}; src: ${source}; }`;
  });
  return (await Promise.all(faces)).join("\n");
}

export async function buildPage(): Promise<string> {
  const config = bundling(join(CHECKOUT, "src/page/main.ts"));
  const { outputs } = await Bun.build(config);
  // Either would change where the browser takes the script to end.
  const script = (await outputs[0].text()).replace(/<(?=\/script|!--)/gi, "\\x3c");
  const notices = noticesText([...(await bundleNotices(config)), packageNotice(FONTS)]);
  const styles = `${await fontFaces()}\n${text("node_modules/@xterm/xterm/css/xterm.css")}`;
  return new HTMLRewriter()
    .on("head", { element: (head) => void head.append(`<style>${styles}</style>`, { html: true }) })
    .on("body", {
      element(body) {
        body.append(`<pre id="notices" hidden>${Bun.escapeHTML(notices)}</pre>`, { html: true });
        body.append(`<script type="module">${script}</script>`, { html: true });
      },
    })
    .transform(text("src/page/page.html"));
}

if (import.meta.main) {
  const page = await buildPage();
  await Bun.write(join(CHECKOUT, "dist/hollowdeep.html"), page);
  console.log(`dist/hollowdeep.html (${Math.round(Bun.gzipSync(page).length / 1024)} KB gzipped)`);
}
