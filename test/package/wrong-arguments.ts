// Compiled against the installed package, and never run. Each marked line must fail to compile.
import { createPatsClient } from "pats/client";
import { adjudicate, promptTone } from "pats/core";

const pats = createPatsClient({ url: "" });

// @ts-expect-error honesty is not a setting
await pats.chat.ask.mutate({ conversation: "", question: "", honesty: 50 });
// @ts-expect-error a dial has five stops
await pats.chat.ask.mutate({ conversation: "", question: "", humor: 30 });
// @ts-expect-error a reply names no provider
(await pats.chat.ask.mutate({ conversation: "", question: "" })).provider;
// @ts-expect-error the owner's procedures are typed too
await pats.admin.gaps.list.query({ limit: "ten" });
// @ts-expect-error evidence is required
adjudicate({}, { question: "" });
// @ts-expect-error a dial has five stops
promptTone(10);
