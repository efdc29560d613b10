export { EXAM_CASES, EXAM_NOTES, type ExamResult, markExam } from "./exam.ts";
export { draftText, type Review, reviewMessages, reviewPrefix, reviewSchema } from "./review-prompt.ts";
