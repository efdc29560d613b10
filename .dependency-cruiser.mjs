// Imports point one way, types included. Tests may import anything.

/** Lowest first. A folder may import only those before it. */
const CORE = [
  "text", // tokens, sentences, figures, negation and phrase lists
  "turn", // the types and names that a turn's parts share
  "contact", // finds contact details and pay
  "policy", // banned phrases and the ladder of verbs
  "notes", // Markdown to the manifest, less what is private
  "leads", // whether a message is a lead
  "voice", // the approved lines and jokes
  "site", // the config, joined with the notes
  "question", // what a message asks about
  "timeline", // jobs and their dates
  "answerer", // answers with no model
  "starters", // the questions that every recruiter asks
  "screen", // boundaries and small talk
  "gates", // the checks on a model's draft
  "adjudicator", // runs the gates
  "prompt", // what a drafting model is told
  "review", // what a reviewing model is told, and its exam
  "posting", // compares a job description with the notes
  "reply", // what the visitor is shown
];
const API = ["platform", "features", "server"];

function layers(root, folders) {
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
    {
      name: "core-folder-missing-from-the-layers",
      severity: "error",
      from: {},
      to: { path: `^packages/core/src/(?!(${CORE.join("|")})/)[^/]+/` },
    },
  ],
  options: {
    includeOnly: "^(apps|packages)/[^/]+/src/",
    exclude: "\\.test\\.|/generated/|node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
