/** What the player hears. Each type names its threads. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.audio;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
