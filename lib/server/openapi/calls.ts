import { ADMIN_CALLS } from "./admin-calls";
import { LISTENER_CALLS } from "./listener-calls";
import { MUSIC_CALLS } from "./music-calls";
import { SESSION_CALLS } from "./session-calls";

/** Every call of the API, by tag. A test holds this to the routes. */
export const CALLS = { Music: MUSIC_CALLS, Sessions: SESSION_CALLS, Listener: LISTENER_CALLS, Admin: ADMIN_CALLS };
