import { warmUp } from "./server-app";

/** Next.js would outlive a failure here, and answer every request with a bare 500 even once the cause was gone. */
export async function startOrExit(): Promise<void> {
  try {
    await warmUp();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}
