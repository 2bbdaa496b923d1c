/** LiveKit rooms, the services that find them, and the voices of those nearby. */
@NullMarked
package dev.plinth.livekit;

import org.jspecify.annotations.NullMarked;
