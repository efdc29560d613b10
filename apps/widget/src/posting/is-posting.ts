import type { Block, BlockReply } from "@pats/core/turn";

export const isPostingBlock = ({ type }: Block): boolean => type === "summary" || type === "requirement";

export const isPosting = ({ answer }: BlockReply): boolean => answer.some(isPostingBlock);
