import { InvalidArgumentError, Option } from "commander";

export const portOption = (description: string): Option =>
  new Option("--port <number>", `${description} (default: PORT, or 3000)`).argParser((port) => {
    if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new InvalidArgumentError("Give a number up to 65535.");
    return port;
  });
