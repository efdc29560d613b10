import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent as lazy,
  Navigate,
} from "@tanstack/react-router";
import * as search from "./search-params.ts";
import { Crashed, NotFound } from "./shell/dead-ends.tsx";
import { Root } from "./shell/root.tsx";
import { Skeleton } from "./ui/loaded.tsx";

const root = createRootRoute({ component: Root });
const getParentRoute = (): typeof root => root;

const routes = [
  createRoute({
    getParentRoute,
    path: "/",
    validateSearch: search.overviewSearch,
    component: lazy(() => import("./overview/overview-page.tsx"), "OverviewPage"),
  }),
  // Reached once the first password is chosen. Replacing the entry takes the token out of the history.
  createRoute({ getParentRoute, path: "/setup", component: () => <Navigate to="/" replace /> }),
  createRoute({
    getParentRoute,
    path: "/gaps",
    validateSearch: search.gapsSearch,
    component: lazy(() => import("./gaps/gaps-page.tsx"), "GapsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/gaps/$id",
    component: lazy(() => import("./gaps/gap-page.tsx"), "GapPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/postings",
    validateSearch: search.postingsSearch,
    component: lazy(() => import("./postings/postings-page.tsx"), "PostingsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/briefs",
    validateSearch: search.briefsSearch,
    component: lazy(() => import("./postings/briefs-page.tsx"), "BriefsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/leads",
    validateSearch: search.leadsSearch,
    component: lazy(() => import("./leads/leads-page.tsx"), "LeadsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/leads/$id",
    component: lazy(() => import("./leads/lead-page.tsx"), "LeadPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/conversations",
    validateSearch: search.conversationsSearch,
    component: lazy(() => import("./conversations/conversations-page.tsx"), "ConversationsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/conversations/$id",
    component: lazy(() => import("./conversations/conversation-page.tsx"), "ConversationPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/notes",
    validateSearch: search.notesSearch,
    component: lazy(() => import("./notes/notes-page.tsx"), "NotesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/gates",
    validateSearch: search.gatesSearch,
    component: lazy(() => import("./gates/gates-page.tsx"), "GatesPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/gates/drafts",
    validateSearch: search.draftsSearch,
    component: lazy(() => import("./gates/drafts-page.tsx"), "DraftsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/install",
    component: lazy(() => import("./install/install-page.tsx"), "InstallPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/notes/edit",
    validateSearch: search.noteSearch,
    component: lazy(() => import("./notes/note-page.tsx"), "NotePage"),
  }),
  createRoute({
    getParentRoute,
    path: "/notes/import",
    component: lazy(() => import("./cv/import-page.tsx"), "ImportPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/settings",
    validateSearch: search.settingsSearch,
    component: lazy(() => import("./settings/settings-page.tsx"), "SettingsPage"),
  }),
  createRoute({
    getParentRoute,
    path: "/start",
    validateSearch: search.guideSearch,
    component: lazy(() => import("./setup/guide.tsx"), "Guide"),
  }),
] as const;

export const router = createRouter({
  routeTree: root.addChildren(routes),
  basepath: "/admin",
  scrollRestoration: true,
  defaultPreload: "intent",
  defaultRemountDeps: ({ params }) => params,
  defaultPendingComponent: Skeleton,
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
  interface HistoryState {
    /** The cursors of the pages that led to this one. */
    earlierCursors?: (string | undefined)[];
  }
}
