/** Why something in the notes is not in the manifest, in words for the owner. */
export const REASONS = {
  private: "It is marked private.",
  privateHeading: "Its heading marks it as private. Reword the heading if visitors may read it.",
  privateFile: "The file's name or front matter marks it as private or a draft.",
  unclosed: (opener: string, closer: string): string =>
    `${opener} is never closed with ${closer}, so the rest of the file is left out.`,
  hidden: (tag: string): string => `It is inside a hidden or quoted <${tag}> element.`,
  code: "Code blocks are not statements. Say in a sentence what the code shows.",
  quote: "A block quote may be someone else's words. Write it as a paragraph that says who said it.",
  task: "An unticked task is not done yet. Tick it, or write it as a plan.",
  field: "A field such as key:: value is not a statement. Say it in a sentence.",
  format: "Only Markdown is read. Paste its text into a file whose name ends in .md.",
  introduced: "The line that introduces it is private or struck out.",
  image: "Images are not read. Say in words what it shows.",
  struck: "It is struck out.",
  conflict: "It holds Git's conflict markers (<<<<<<< and >>>>>>>). Keep one version, and delete the markers.",
  copy: "It is a duplicate or conflicted copy of another file. Move what you need into the original, and delete the copy.",
} as const;
