export { DataTable, type Column } from "./data-table";
export type { TableFilter } from "./table-toolbar";
