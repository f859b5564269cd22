import { InputError } from "@/lib/engine";
import { describeFailure, describeFault, type Context } from "@/lib/services/core";
import { openAsOperator } from "@/lib/services/operation/open-as-operator";

/** Runs a task on the database. Whatever goes wrong reaches the terminal as words, without a query's data. */
export async function asOperator<Result>(
  options: { create: boolean },
  task: (operator: Context) => Promise<Result>,
): Promise<Result> {
  const operator = await openAsOperator(options);
  try {
    return await task(operator);
  } catch (error) {
    throw new InputError(describeFailure(error)?.message ?? describeFault(error));
  } finally {
    await operator.close();
  }
}
