/** Notes and a posting for the same fictional person as `test-site.ts`. */
export const CAREER_NOTES = {
  "profile.md": `# Profile

I am a backend engineer with nine years of experience, based in Leeds.

## Experience

### Senior Engineer, Fernway (January 2021 to present)

I run incident response for the depots.

### Junior Software Engineer, Oakhollow (January 2018 to December 2020)

I fixed bugs in the till software.

## Skills

I write Go and TypeScript every day.

Things I have not used:

- Rust
- Elixir
`,
  "working-style.md":
    "# Working style\n\n## My worst mistake\n\nI was slow to lead incident response in an outage, and the incident response suffered.\n",
};

export const POSTING = `Staff Engineer at Tallowmere

Responsibilities
• Lead incident response

Requirements
• Experience with TypeScript
• 7+ years of software engineering
• Rust
• Kotlin
• Must have the right to work in the UK

Benefits
• Salary of £90,000

Send your CV to sam@recruiter.example`;
