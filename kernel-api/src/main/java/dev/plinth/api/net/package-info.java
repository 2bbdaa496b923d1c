/** HTTP and WebSocket clients, for scenes and for the engine itself. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.net;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
