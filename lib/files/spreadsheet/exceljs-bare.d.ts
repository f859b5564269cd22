declare module "exceljs/lib/exceljs.bare.js" {
  const bare: Pick<typeof import("exceljs"), "Workbook">;
  export default bare;
}
