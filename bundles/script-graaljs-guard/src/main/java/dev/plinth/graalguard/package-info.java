/**
 * What only a Truffle instrument can do to a GraalJS context. Truffle finds instruments on the
 * class path, so this is a library of the launcher and not a bundle that can be swapped.
 */
@Export
@Version("0.1.0")
@NullMarked
package dev.plinth.graalguard;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
