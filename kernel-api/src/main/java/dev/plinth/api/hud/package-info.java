/** What the player sees around the scenes: the explorer's own panels, and the desktop. */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.hud;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
