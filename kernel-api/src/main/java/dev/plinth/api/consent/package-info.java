/**
 * What a scene may do: the permissions that it declares, and the actions that the player must agree
 * to.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.consent;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
