/** The realm and the room of a scene on disk. */
@NullMarked
package dev.plinth.host.realm;

import org.jspecify.annotations.NullMarked;
