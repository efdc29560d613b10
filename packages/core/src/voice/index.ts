export { extendVoice } from "./extend-voice.ts";
export { createSpeaker, isSolemn, type Speaker } from "./speaker.ts";
export { type Slot, type Voice, voiceExtensionSchema } from "./voice-extension.ts";
