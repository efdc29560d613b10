// Imports point one way, types included. Tests may import anything.

/** Lowest first. A folder may import only those before it. */
const CORE =
  "text turn contact policy notes leads voice site question timeline answerer starters screen gates adjudicator prompt review posting reply";
const API = "platform features server";

function layers(root, names) {
  const folders = names.split(" ");
  return folders.slice(0, -1).map((folder, index) => ({
    name: `${folder}-imports-a-higher-layer`,
    severity: "error",
    from: { path: `^${root}/${folder}/` },
    to: { path: `^${root}/(${folders.slice(index + 1).join("|")})/` },
  }));
}

export default {
  forbidden: [
    { name: "cycle", severity: "error", from: {}, to: { circular: true } },
    {
      name: "cycle-among-features",
      severity: "error",
      scope: "folder",
      from: { path: "^apps/api/src/features/[^/]+$" },
      to: { circular: true },
    },
    { name: "package-imports-an-app", severity: "error", from: { path: "^packages/" }, to: { path: "^apps/" } },
    ...layers("apps/api/src", API),
    ...layers("packages/core/src", CORE),
  ],
  options: {
    includeOnly: "^(apps|packages)/[^/]+/src/",
    exclude: "\\.test\\.|/generated/|node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
