import { type Context, createContext, use } from "react";
import type { Host } from "../host.ts";
import type { Api } from "./api.ts";

export interface Widget extends Host {
  readonly api: Api;
}

export const WidgetContext: Context<Widget | undefined> = createContext<Widget | undefined>(undefined);

export const useWidget = (): Widget => use(WidgetContext) as Widget;
