import { buildManifest } from "../notes/index.ts";

/** A fictional electrician. */
export const owner = { name: "Rhea Baker", pronouns: "she/her" };

export const files = Object.entries({
  "profile.md": `# Rhea Baker

I am an electrician with fourteen years of experience in commercial buildings and solar installations.

- Base: Dundee, Scotland
- Languages: English, conversational Polish

## Experience

### Voltwright, 2019 to present

I am a site supervisor at Voltwright. I manage a crew of nine. I organise the weekly rota.

### Tay Sparks, 2012 to 2019

I wired shops and offices for Tay Sparks. We bought cable from three wholesalers.

## Qualifications

I am registered with the National Inspection Council. I earned a diploma from Kingsway College in 2012.

## Software

I draw circuits in AutoCAD.

I write test scripts in Python. They go into a shared folder.
`,
  "projects.md": `# Projects

## Harbour solar array

I led the installation of a solar array on the harbour sheds. It has 640 panels. The roof needed strengthening first.

The work took eleven weeks.

The harbour's electricity bill fell by 38%.

## Library rewire

I designed the rewire of the central library while it stayed open.

Fault reports there dropped from 30 a year to 4.

## Depot chargers

I installed twelve chargers at the bus depot.
`,
  "working-style.md": `# How I work

When I disagree with a client, I explain the regulation and put it in writing.

I tend to take on too much myself.

I have mentored six apprentices.
`,
  "interests.md": "# Interests\n\nI play the fiddle in a ceilidh band.\n\nI keep bees.\n",
  "faq.md": `# FAQ

## When could you start?

After four weeks.

## What gets you out of a van at dawn?

Coffee, mostly.
`,
}).map(([name, text]) => ({ name, text }));

export const { manifest } = buildManifest(files);
