export { judge } from "./judge";
export { formatJudgement } from "./format-judgement";
export * from "./judgement";
export { libraryOf, type Library } from "./library";
