export { asData } from "./as-data";
export * from "./connect-model";
export * from "./model";
export * from "./model-error";
export * from "./test-connection";
