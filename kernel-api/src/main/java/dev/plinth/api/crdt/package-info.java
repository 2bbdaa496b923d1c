/** SDK components and entities as scenes and the engine exchange them (ADR-117). */
@Export
@Version("1.0.0")
@NullMarked
package dev.plinth.api.crdt;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
