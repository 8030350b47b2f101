import { anyone } from "@/lib/server/http/access";
import { route } from "@/lib/server/http/route";
import { Refusal } from "@/lib/server/refusal";

const notFound = route({ id: "notFound", summary: "Any other path", access: anyone }, async () => {
  throw new Refusal("not_found", "The API has no such call. Check the path against docs/api.md.");
});

export { notFound as DELETE, notFound as GET, notFound as PATCH, notFound as POST, notFound as PUT };
