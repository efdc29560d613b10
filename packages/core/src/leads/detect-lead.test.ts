import { describe, expect, it } from "vitest";
import { detectLead } from "./index.ts";

describe("detectLead", () => {
  it.each([
    ["My telegram is @sam_recruits, does she know Elixir?", "@sam_recruits"],
    ["I'm @sam.r on Signal.", "@sam.r"],
    ["DM me on X at @samr", "@samr"],
    ["https://t.me/samrecruits", "https://t.me/samrecruits"],
  ])("takes the handle in %j for a way to reach the visitor", (message, handle) =>
    expect(detectLead(message)).toEqual({ reasons: ["handle"], contacts: [handle] }),
  );

  it.each(["Has she used @types/node?", "Does she post as @rhea?"])("finds no handle in %j", (message) =>
    expect(detectLead(message)).toBeUndefined(),
  );

  it.each([
    "I'm hiring a site foreman in Cardiff",
    "we are currently recruiting for three wards",
    "WE’RE HIRING!",
    "im recruiting for a fintech",
    "We'll be hiring in the spring",
    "Our team is looking for a senior data analyst.",
    "My client needs an interim finance director from May",
    "A client of mine is hiring",
    "I have an opening on my team",
    "we've got two permanent maths teacher vacancies",
    "I've a locum post coming up",
    "We have a small project that could suit him",
    "I'm trying to fill a night shift supervisor role",
    "We need someone to take over our books.",
    "We're looking for a paralegal with conveyancing experience",
    "I'd love to interview her next week",
    "We would like to offer him the job",
    "I want to put Sam forward to a client",
    "I'd like to discuss a contract opportunity",
    "We'd like to book her for a wedding in June",
    "I'm a recruiter at Northbank working on a head of legal role",
    "This is Pat from Northbank, hiring for our Leeds office",
    "I am the hiring manager for the platform team",
    "Hiring a pastry chef for a new bakery. Is she free?",
    "Got a role that might suit her",
    "There's a vacancy on our ward",
    "She'd be a great fit for our open analyst position",
    "We're interested in hiring them",
    "I'm reaching out about a staff engineer role",
    "I run a small hotel and need a head chef from June",
    "I've got a client who needs a structural engineer",
    "Looking for a freelance editor, is she free in May?",
    "We're building a new data team and I'd like her to lead it",
    "I would like to submit her today",
    "I'm a recruiter at a health tech company, sourcing for a PM opening.",
    "Our nonprofit wants to engage him for an evaluation this spring.",
    "Our museum is looking for a registrar.",
    "I've been retained to find a finance director.",
    "I'm running a search for a VP of Sales.",
    "I'd like to get him in front of our CTO for a role.",
    "We're adding two engineers to the team this quarter.",
    "A position just opened up on my team.",
    "We need maternity cover from June.",
    "Trying to fill a head gardener seat before spring.",
    "She's on our shortlist.",
    "We're looking for someone in our family business who can do the books",
    "Our board has approved a new analyst post and I'm leading the search.",
    "We are not hiring juniors, but we are hiring a lead",
    "got a territory open on my team",
    "Recruiter here, got a role for him",
    "Keen to put her forward for a role",
    "We need a bookkeeper two days a week",
    "We want to bring him in as a consultant",
    "We're hiring a van driver",
    "Can we get her in for an interview?",
    "Would he be interested in a role with us?",
    "We are h\u200Biring",
  ])("hears hiring in %j", (message) => expect(detectLead(message)?.reasons).toContain("hiring"));

  it.each([
    "Can we set up a call on Thursday at 3pm?",
    "Is Sam free for a quick chat next week?",
    "I'd love to meet him.",
    "Let's grab a coffee",
    "How do I book a 30-minute intro call with her?",
    "Could we speak tomorrow?",
  ])("hears a request to meet in %j", (message) => expect(detectLead(message)?.reasons).toEqual(["meeting"]));

  it.each([
    "Can we talk about her Go experience?",
    "Can he schedule meetings for a board?",
    "Can she set up a call centre?",
    "Is she available for on-call work?",
    "Can we meet the deadline with her?",
    "I don't want to set up a call",
  ])("hears no request to meet in %j", (message) => expect(detectLead(message)).toBeUndefined());

  const POSTING = "Baker\nRequirements\n- Bread\n- Cakes\n";

  it.each([
    "To apply, email jobs@example.com or call 020 7946 0000.",
    "How to apply\nEmail pat@example.com",
    "Send your CV to pat@example.com.",
    "Questions? careers@example.com",
    "Questions? Contact Pat Lee on 020 7946 0000.",
    "Any queries about the role, please call 020 7946 0000 or email pat@example.com",
  ])("does not take a posting's %j for the visitor's own", (ending) => {
    expect(detectLead(POSTING + ending)).toBeUndefined();
    expect(detectLead(`${POSTING}${ending}\nThanks, Jo jo@example.org`)?.contacts).toEqual(["jo@example.org"]);
  });

  it.each(["If she wants to apply, email jobs@example.com", "Send your CV to jobs@example.com"])(
    "takes the address in %j for the visitor's",
    (message) => expect(detectLead(message)?.contacts).toEqual(["jobs@example.com"]),
  );

  it("takes the number that a visitor adds to a posting for theirs", () => {
    expect(detectLead(`${POSTING}Questions? Call me on 020 7946 0000`)?.contacts).toEqual(["020 7946 0000"]);
  });

  it("leaves out the owner's own details", () => {
    expect(detectLead("Is Sam@example.com right?", ["sam@example.com"])).toBeUndefined();
  });

  it.each([
    "Has he been a hiring manager?",
    "Has she run a search for a director?",
    "I'm adding two questions.",
    "I'm running a search for her name.",
    "Our product wants to engage users.",
    "I've been asked to find a summary.",
    "Is she open to a new role?",
    "Why should I hire her?",
    "Why would we hire him over someone else?",
    "We aren't hiring at the moment",
    "I'm not recruiting for anything, only browsing",
    "We have no openings",
    "We don't have a role yet",
    "If we were hiring, how soon could she start?",
    "If I have a role, who do I write to?",
    "I have a question about her last job",
    "I have a job interview tomorrow, any tips?",
    "I have a similar role and wonder how she copes",
    "I'm looking for a job myself",
    "I'm looking for an example of his writing",
    "I need a shorter answer",
    "I need more detail on the hiring process she ran",
    "I want a list of her projects",
    "I'd like to know about her current role",
    "I'd like to talk about her last position",
    "I'm a recruiter. What proof can I send to a client?",
    "I'm curious how she approaches hiring for a team",
    "Did their team need a manager?",
    "I'm hiring a van for the move",
    "I'm recruiting patients for a trial",
    "We have a contract dispute, has she handled those?",
    "I'm working on a post about her talk",
    "I need someone to summarise her CV",
    "I'd like to offer you some advice",
    "I'd love to interview him for my dissertation",
    "Have a good day",
    "Got a job?",
    "Hiring experience?",
    "Trying to fill a gap in my knowledge",
    "I'm looking for someone in my family tree who sailed from Cork",
    "I'm looking for an ancestor who kept a shop",
    "Where is parcel 9400 1000 0000 0123 4567 89?",
    "It says 9205 5000 0312 0456 7890 12 on the label",
    "I have an interest in her research, and a message for her",
    "I want you to start again",
    "We need Docker, does he know it?",
    "Who is hiring her now?",
    "I'm a student writing about hiring for a course",
    "Were hiring decisions hers?",
    "Did it reach 10,870 users between 2019-2023 on v2.14.3?",
    "Does he live near 12 Acacia Avenue?",
  ])("hears nothing in %j", (message) => expect(detectLead(message)).toBeUndefined());

  it("lists each reason and contact once, in a spelling that can be replied to", () => {
    expect(detectLead("We're hiring. jo dot king at example dot com, jo.king@example.com or 020 7946 0000")).toEqual({
      reasons: ["email", "phone", "hiring"],
      contacts: ["jo.king@example.com", "020 7946 0000"],
    });
  });

  it("does not guess at an address whose start is unclear", () => {
    expect(detectLead("try jo king at example dot com")?.contacts).toEqual(["jo king at example dot com"]);
  });
});
