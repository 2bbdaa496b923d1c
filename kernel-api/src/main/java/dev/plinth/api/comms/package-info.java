/**
 * Other players: who they are, and the messages that their copies of a scene exchange with ours.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.comms;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
