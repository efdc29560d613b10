export { extendVoice } from "./extend-voice.ts";
export { createSpeaker, isSolemn, type Speaker } from "./speaker.ts";
export type { Line, Voice } from "./voice.ts";
export { type Slot, type VoiceExtension, voiceExtensionSchema } from "./voice-extension.ts";
