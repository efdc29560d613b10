import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../platform/package-root.ts";
import { type Asset, compressAsset, toAsset } from "./asset.ts";

export interface BuiltWidget {
  /** Its code, which expects a `PATS_SETTINGS` in scope. */
  readonly loader: string;
  readonly chat: Asset;
  readonly pageStyles: Asset;
}

const read = (name: string): Promise<Buffer> => readFile(join(PACKAGE_ROOT, "apps/widget/dist", name));

export async function readBuiltWidget(): Promise<BuiltWidget> {
  const [loader, identity, gzip, br, pageStyles] = await Promise.all([
    read("loader.js"),
    read("chat.js"),
    read("chat.js.gz"),
    read("chat.js.br"),
    read("page.css"),
  ]);
  return {
    loader: loader.toString(),
    chat: toAsset("text/javascript", { identity, gzip, br }),
    pageStyles: compressAsset("text/css", pageStyles.toString()),
  };
}
