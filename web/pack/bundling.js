// Bundles a script or a style sheet with all that it imports.

import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @import { BuildOptions, OnLoadResult, OnResolveResult, Plugin } from "esbuild" */

export const TOP = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {object} supplies
 * @param {Record<string, () => OnLoadResult | Promise<OnLoadResult>>} supplies.built The modules
 * that engine/built.d.ts declares.
 * @param {OnResolveResult} supplies.catalogue What replaces the catalogue.js that a server makes.
 * @param {BuildOptions} [options]
 */
export function makeBundler({ built, catalogue }, options) {
  /** @type {Set<string>} The folders of the npm packages that have gone into a bundle. */
  const packages = new Set();
  /** @type {Plugin} */
  const supplied = {
    name: "supplied",
    setup(bundler) {
      bundler.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      bundler.onResolve({ filter: /\/catalogue\.js$/ }, () => catalogue);
      bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => built[path]());
    },
  };

  /** @param {string} path From web/. */
  async function bundle(path) {
    const { outputFiles, metafile } = await build({
      entryPoints: [join(TOP, "web", path)],
      loader: { ".svg": "dataurl" },
      plugins: [supplied],
      ...options,
      bundle: true,
      minify: true,
      metafile: true,
      write: false,
    });
    for (const input of Object.keys(metafile.inputs)) {
      const folder = dirname(input).match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
      if (folder) packages.add(resolve(folder));
    }
    return outputFiles[0].text;
  }
  return { bundle, packages };
}
