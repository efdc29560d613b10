import type { BlockReply } from "@pats/core/turn";

export const isPosting = ({ answer }: BlockReply): boolean => answer.some(({ type }) => type === "requirement");
