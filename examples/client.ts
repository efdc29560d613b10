// Asks as a visitor, then reads the gaps as the owner. Set PATS_URL and PATS_ADMIN_PASSWORD.
import { QueryClient } from "@tanstack/react-query";
import { createPatsClient, createPatsQueries, reasonOf } from "pats/client";

const pats = createPatsClient({ url: process.env.PATS_URL ?? "http://127.0.0.1:3000" });

const { conversation } = await pats.chat.start.mutate({});
const reply = await pats.chat.ask.mutate({ conversation, question: "What are you looking for?", humor: 0 });
console.log(`${reply.coverage}: ${reply.answer}`);

// Every failure has a typed reason.
console.log(await pats.admin.gaps.list.query({}).catch(reasonOf));

await pats.auth.signIn.mutate({ password: process.env.PATS_ADMIN_PASSWORD ?? "" });

// The same options go to `useQuery` and `useMutation` in React.
const queryClient = new QueryClient();
const queries = createPatsQueries(pats, queryClient);
const gaps = await queryClient.fetchQuery(queries.admin.gaps.list.queryOptions({}));
console.log(`open gaps: ${gaps.items.length}`);
